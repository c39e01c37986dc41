// @ts-check
// Who did what, and the trades that look unfair.

/** @import { TournamentFlag, TournamentLogEntry } from "../../sdk/landlord.js" */
/** @import { Desk } from "./state.js" */

import { card } from "../lobby/frame.js";
import { path } from "../page/address.js";
import { h } from "../page/dom.js";
import { figure, quoted, when } from "../page/words.js";
import { t, tx } from "./text.js";

/** @type {WeakMap<TournamentLogEntry[], unknown>} A long log is not described again at each tick of the clock. */
const described = new WeakMap();

/** @param {Desk} desk */
export function logTab(desk) {
  const { log, flags } = desk;
  if (!described.has(log))
    described.set(log, h("ol.rows.people", { "aria-label": t("Log") }, log.toReversed().map(line)));
  const trades = flags.map((flag) => trade(desk, flag));
  return [trades.length > 0 && card(t("Trades that look unfair"), h("ul.rows", trades)), described.get(log)];
}

/** @param {TournamentLogEntry} entry */
const line = ({ id, at, by_name, text, reason }) =>
  h(
    "li",
    { key: id },
    h("div", h("span", text, reason && [" ", tx("“{reason}”", { reason: quoted(reason) })])),
    h("small", by_name && [quoted(by_name), " · "], when(at)),
  );

/**
 * @param {Desk} desk
 * @param {TournamentFlag} flag
 */
function trade(desk, flag) {
  const { id, game_id, seq, favoured_chance_gain, disfavoured_chance_gain } = flag;
  const [winner, loser] = [flag.favoured, flag.disfavoured].map((entrant) => quoted(desk.nameById(entrant)));
  /** @param {number} gain */
  const signed = (gain) => figure(gain || 0, { signDisplay: "exceptZero" });
  const inCash = { winner, gain: signed(flag.favoured_gain), loser, loss: signed(flag.disfavoured_gain) };
  // The chances are given only once the game is over.
  const inChance = favoured_chance_gain != null && {
    gain: signed(Math.round(100 * favoured_chance_gain)),
    loss: signed(Math.round(100 * (disfavoured_chance_gain ?? 0))),
  };
  // A table that has been drawn again is no longer that of its flags.
  const table = desk.allTables.find((each) => each.game_id === game_id);
  return h(
    "li",
    { key: id },
    h(
      "span",
      table && [h("strong", t("Round {round}, table {table}", { round: table.round, table: table.number })), h("br")],
      tx("A trade favours {winner} ({gain}) over {loser} ({loss}), with deeds valued as cash.", inCash),
      inChance && [" ", t("In the chance of winning that is {gain} and {loss} percentage points.", inChance)],
      " ",
      h("small", when(flag.at)),
    ),
    h(
      "a",
      { href: inChance ? path`#/games/${game_id}/review/${seq}` : path`#/games/${game_id}`, target: "_blank" },
      t("See the game"),
    ),
  );
}
