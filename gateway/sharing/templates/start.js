// Starts a game from the rule set, as the browser client's player, and goes to its table.

const MIN_SEATS = 2;
const MAX_SEATS = 8;

// Taken from this page's own address, since a proxy may serve everything under a prefix.
const root = location.origin + location.pathname.replace(/\/r\/[^/]+\/?$/, "");

const element = (id) => document.getElementById(id);
const form = element("start");
const seats = element("seats");
// The catalogues come first, since the client translates its wording of errors as it is loaded.
const client = import(`${root}/web/page/translation.js`)
  .then(({ loadCatalogues }) => loadCatalogues())
  .then(() => import(`${root}/web/page/server.js`));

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
    name.placeholder = form.dataset.seat.replace("#", index + 1);
    name.setAttribute("aria-label", name.placeholder);
    remove.setAttribute("aria-label", form.dataset.remove.replace("#", index + 1));
    remove.hidden = count <= MIN_SEATS;
  });
  element("add-seat").disabled = count >= MAX_SEATS;
}

function showProblem(message) {
  element("problem").textContent = message ?? "";
  element("problem").hidden = !message;
}

async function startGame() {
  const { landlord } = await client;
  const named = [...seats.querySelectorAll("input")].map((input) => ({ name: input.value }));
  await landlord.signInAsGuest(named[0].name);
  const game = await landlord.createGame({ rule_set: form.dataset.ruleSet, seats: named });
  location.href = `${root}/#/games/${game.id}`;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("[type=submit]");
  button.disabled = true;
  showProblem(null);
  await startGame().catch((problem) => showProblem(problem.message));
  button.disabled = false;
});

client.then(({ landlord: { reconnecting } }) =>
  reconnecting.subscribe(() => reconnecting.getSnapshot() && showProblem(form.dataset.unreachable)),
);

element("other-ways").href = `${root}/#/rule-sets/${form.dataset.ruleSet}`;
element("add-seat").addEventListener("click", () => addSeat().focus());
while (seats.children.length < MIN_SEATS) addSeat();
