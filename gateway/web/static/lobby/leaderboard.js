import { getPresets } from "../api/catalogue.js";
import { path } from "../api/http.js";
import { field, grid, select } from "../page/controls.js";
import { h } from "../page/dom.js";
import { attempt } from "../page/messages.js";
import { inWords, quoted } from "../page/words.js";
import { frame } from "./frame.js";
import { PagedList } from "./lists.js";

export const RATING_COLUMNS = [
  ["Score", ({ rating }) => Math.round(rating.conservative)],
  [
    "Rating",
    ({ rating }) => [
      Math.round(rating.rating),
      h("small", ` ±${Math.round(rating.deviation)}`, rating.provisional && ", provisional"),
    ],
  ],
  ["Games", ({ rating }) => rating.games],
  ["Wins", ({ rating }) => rating.wins],
];

const COLUMNS = [
  ["Place", (entry) => entry.place],
  [
    "Player",
    ({ player, name, bot }) => [
      h("a", { href: path`#/players/${player}` }, quoted(name)),
      bot && [" ", h("span.tag", "Bot")],
    ],
  ],
  ...RATING_COLUMNS,
];

export async function open() {
  const choices = (await getPresets()).map(({ id }) => [path`v1/leaderboards/${id}?limit=50`, inWords(id)]);
  const list = await new PagedList(choices[0][0], "entries").load();
  const choose = (address) => attempt(() => Object.assign(list, { address }).load());
  return () =>
    frame(
      h("h1", "Leaderboard"),
      h(
        "section.card.stack",
        field("Rules", select(choices, list.address, choose)),
        list.items.length ? grid("Leaderboard", COLUMNS, list.items) : h("p", "Nobody is rated at these rules yet."),
        list.moreButton(),
        h(
          "p.aside",
          "A score is the rating that a player surely deserves, and grows as the doubt shrinks. Rated games come from ",
          h("a", { href: "#/queue" }, "the queue"),
          ".",
        ),
      ),
    );
}
