// An open offer, with its answers.

import { button } from "../page/controls.js";
import { h } from "../page/dom.js";
import { countdown } from "../page/time.js";
import { count, inWords, money, quoted } from "../page/words.js";
import { openComposer } from "./composer.js";
import { deedName } from "./deed.js";
import { who } from "./sentences.js";

export function offerView(table, offer) {
  const { game, latest } = table;
  const side = (seat, bundle) =>
    h(
      "div",
      h("p", who(game, seat), " gives"),
      h(
        "ul",
        goods(table, bundle).map((item) => h("li", item)),
      ),
    );
  const answer = (entry) =>
    button(inWords(entry.action.type), () => table.send(entry), {
      key: entry.action.type,
      class: { small: true, primary: entry.action.type === "accept" },
      "aria-disabled": table.isBusy,
    });
  // Any of this device's seats may answer, whichever is acting.
  const answers = latest.legal.filter(({ action }) => action.offer === offer.id);
  const accept = answers.find(({ action }) => action.type === "accept");
  return h(
    "article.card.offer",
    { key: offer.id, class: { mine: game.yours.includes(offer.to) }, "aria-label": `Offer ${offer.id}` },
    h(
      "h3",
      h(
        "span",
        offer.secret ? "Secret " : "",
        offer.counters ? "counter-offer" : "offer",
        " from ",
        who(game, offer.seat),
      ),
      countdown(offer.deadline),
    ),
    h("div.sides", side(offer.seat, offer.give), side(offer.to, offer.take)),
    offer.merger && h("p", `With a ${offer.merger} merger.`),
    offer.promise && h("p.promise", "“", quoted(offer.promise), "”"),
    accept &&
      accept.cost > offer.take.cash + offer.take.loan &&
      h("p.aside", `With fees, accepting costs ${money(table.board, accept.cost)}.`),
    !accept && latest.yours.includes(offer.to) && h("p.aside", "It cannot be accepted as things stand."),
    h(
      "div.buttons",
      answers.map(answer),
      table.may("counter", offer.to) &&
        button("Counter", () => openComposer(table, offer), { key: "counter", class: { small: true } }),
    ),
  );
}

function goods(table, { cash, deeds, jail_cards, tokens, stakes, loan, immunity }) {
  const { board } = table;
  const items = [
    ...deeds.map((square) => [deedName(board, square), table.deed(square)?.mortgaged && h("small", " mortgaged")]),
    cash && money(board, cash),
    loan && `A loan of ${money(board, loan)}`,
    jail_cards && count(jail_cards, "jail card"),
    tokens && count(tokens, "token"),
    stakes && count(stakes, "stake"),
    ...immunity.map(({ square, landings }) => `${count(landings, "free landing")} on ${board.squares[square].name}`),
  ].filter(Boolean);
  return items.length ? items : ["Nothing"];
}
