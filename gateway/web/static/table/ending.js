// The end of a game: who won, and where to go next.

import { path } from "../api/http.js";
import { h } from "../page/dom.js";
import { inWords, money, ordinal } from "../page/words.js";
import { badge } from "./pieces.js";
import { listed, who } from "./sentences.js";

const ranking = ({ game, board }) =>
  h(
    "ol.ranking",
    { "aria-label": "Final ranking" },
    game.seats
      .toSorted((one, other) => one.rank - other.rank)
      .map((seat) =>
        h(
          "li",
          h("b", ordinal(seat.rank)),
          badge(seat),
          who(game, seat.seat),
          h("span", seat.out ? "Out" : money(board, seat.worth)),
        ),
      ),
  );

export function ending(table, onward) {
  const { game } = table;
  const winners = game.seats.filter((seat) => seat.rank === 1).map(({ seat }) => who(game, seat));
  return h(
    "div.panel.mine.ending",
    h(
      "div.stack",
      h("h2", h("span", listed(winners), winners.length > 1 ? " share the win" : " wins")),
      h("p.aside", `${inWords(game.end_reason)}, in round ${game.round}`),
      ranking(table),
      h(
        "div.buttons",
        onward,
        h("a.button", { href: path`#/games/${game.id}/replay`, "data-next": true }, "Watch the replay"),
        h(
          "a.button",
          { href: path`v1/games/${game.id}/export`, download: `landlord-${game.id}.json` },
          "Save the record",
        ),
      ),
    ),
  );
}
