import { recall, remember } from "../page/storage.js";
import { path, request } from "./http.js";
import { call } from "./session.js";
import { follow } from "./stream.js";

/** An entrant who opens their link after their game has begun plays that one game with a token of its own. */
const tableToken = (id) => recall("table-tokens")?.[id];

export const keepTableToken = (id, token) => remember("table-tokens", { ...recall("table-tokens"), [id]: token });

/** Once that token has ended, the game is seen as any other is. */
async function asSeated(id, work) {
  const token = tableToken(id);
  try {
    return await work(token);
  } catch (problem) {
    if (!token || problem.status !== 401) throw problem;
    keepTableToken(id, undefined);
    return work();
  }
}

function callGame(method, id, rest, body) {
  const address = path`v1/games/${id}` + rest;
  return asSeated(id, (token) => (token ? request(method, address, { body, token }) : call(method, address, body)));
}

export const getGame = (id, at) => callGame("GET", id, at ? `?at=${at}` : "");

export const sendCommand = (id, command) => callGame("POST", id, "/commands", command);

/** Up to `most` of the events that led to this game. */
export async function lastEvents(game, most) {
  const events = [];
  for (let after = Math.max(0, game.seq - most); after < game.seq; after = events.at(-1).seq) {
    events.push(...(await callGame("GET", game.id, `/events?after=${after}&limit=${game.seq - after}`)).events);
  }
  return events;
}

/** Gives `hear` each move that follows `game`, as its events and the game after it, once and in order. */
export function followGame(game, hear, signal) {
  const subscription = () => ({ type: "subscribe", game_id: game.id, after: game.seq });
  const onUpdate = (update) => {
    if (update.type !== "frame") return;
    game = applied(game, update);
    hear({ events: update.events, game });
  };
  return asSeated(game.id, (token) => follow(subscription, onUpdate, signal, token));
}

function applied(game, { seq, waiting, legal, changes }) {
  const [seats, deeds] = [merged(game.seats, changes.seats, "seat"), merged(game.deeds, changes.deeds, "square")];
  return { ...game, ...changes, seq, waiting, legal, seats, deeds };
}

const merged = (items, changed, key) =>
  changed.length ? [...new Map([...items, ...changed].map((item) => [item[key], item])).values()] : items;
