// Starts a game from the rule set, through the same API as any other client.

const MIN_SEATS = 2;
const MAX_SEATS = 8;

// Taken from this page's own address, since a proxy may serve everything under a prefix.
const root = location.origin + location.pathname.replace(/\/r\/[^/]+\/?$/, "");

const element = (id) => document.getElementById(id);
const form = element("start");
const seats = element("seats");
let guest;

function addSeat() {
  const seat = element("seat").content.firstElementChild.cloneNode(true);
  seat.querySelector("button").addEventListener("click", () => {
    seat.remove();
    numberSeats();
    element("add-seat").focus();
  });
  seats.append(seat);
  numberSeats();
  return seat.querySelector("input");
}

function numberSeats() {
  const count = seats.children.length;
  [...seats.children].forEach((seat, index) => {
    const [name, remove] = seat.children;
    name.placeholder = `Seat ${index + 1}`;
    name.setAttribute("aria-label", `Seat ${index + 1}`);
    remove.setAttribute("aria-label", `Remove seat ${index + 1}`);
    remove.hidden = count <= MIN_SEATS;
  });
  element("add-seat").disabled = count >= MAX_SEATS;
}

async function post(path, body, token) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(root + path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server could not be reached. Check your connection, and try again.");
  });
  const reply = await response.json().catch(() => null);
  if (!response.ok || !reply) {
    throw new Error(reply?.detail ?? `The server answered with status ${response.status}. Try again in a moment.`);
  }
  return reply;
}

async function startGame() {
  const named = [...seats.querySelectorAll("input")].map((input) => ({ name: input.value }));
  guest ??= await post("/v1/players", named[0]);
  return post("/v1/games", { rule_set: form.dataset.ruleSet, seats: named }, guest.token);
}

function show(game) {
  const url = `${root}/v1/games/${game.id}`;
  const roll = JSON.stringify({ seat: game.turn, action: { type: "roll" } });
  element("game-id").textContent = game.id;
  element("token").textContent = guest.token;
  element("first-turn").textContent = `${game.seats[game.turn].name} goes first. To roll:`;
  element("first-move").textContent = [
    `curl ${url}/commands`,
    `-H 'Authorization: Bearer ${guest.token}'`,
    "-H 'Content-Type: application/json'",
    `-d '${roll}'`,
  ].join(" \\\n  ");
  element("game-link").href = url;
  element("docs-link").href = `${root}/docs`;
  form.hidden = true;
  element("started").hidden = false;
  element("started").focus();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("[type=submit]");
  button.disabled = true;
  element("problem").hidden = true;
  try {
    show(await startGame());
  } catch (problem) {
    element("problem").textContent = problem.message;
    element("problem").hidden = false;
  } finally {
    button.disabled = false;
  }
});

element("add-seat").addEventListener("click", () => addSeat().focus());
while (seats.children.length < MIN_SEATS) addSeat();
