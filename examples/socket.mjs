// Plays against a computer player over the WebSocket: npm ci && node socket.mjs [URL]
import WebSocket from "ws"; // Built in from Node 22.

const url = process.argv[2] ?? "http://127.0.0.1:8080";

async function post(path, body, headers = {}) {
  const reply = await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error((await reply.json()).detail);
  return reply.json();
}

const { token } = await post("/v1/players", { name: "Ada" });
const table = { seats: [{ name: "Ada" }, { bot: "easy" }], rules: { round_limit: 2 } };
const { id } = await post("/v1/games", table, { Authorization: `Bearer ${token}` });
console.log(`Watch at ${url}/#/games/${id}`);

const socket = new WebSocket(`${url.replace(/^http/, "ws")}/v1/socket`);
const send = (frame) => socket.send(JSON.stringify(frame));

function move({ seq, waiting, legal }) {
  if (!waiting.some((wait) => wait.seat === 0)) return;
  // If the game has moved on meanwhile, this is refused as `stale`, and a newer frame is on its way.
  send({ type: "command", game_id: id, expected_seq: seq, seat: 0, action: legal[0].action });
}

socket.onopen = () => {
  send({ type: "auth", token });
  send({ type: "subscribe", game_id: id });
};
socket.onmessage = ({ data }) => {
  const frame = JSON.parse(data);
  if (frame.problem && frame.problem.code !== "stale") throw new Error(frame.problem.detail);
  if (frame.type === "snapshot") move(frame.game);
  if (frame.type === "frame") {
    for (const event of frame.events) console.log(event.text);
    move(frame);
  }
  if (frame.type === "unsubscribed") socket.close(); // The game is over.
};
