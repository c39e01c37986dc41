// @ts-check
// A board and its squares as they look, with no game on them. The table and the editor add what is their own.

import { icon } from "../art/icons.js";
import { h } from "../page/dom.js";
import { arrowKeys } from "../page/focus.js";
import { figure, money } from "../page/words.js";
import { boardMeasures, frontage, placeOf } from "./geometry.js";
import { groupLetter, groupTint } from "./groups.js";

/**
 * @import { Board, Square } from "../../sdk/landlord.js"
 * @typedef {{ class?: object, vars?: object, [name: string]: unknown }} Props
 */

const FOR_THE_EYE = { "aria-hidden": true };
// With less frontage than this, a square is laid out along its depth.
const NARROW = 0.85;
const LONGEST_SUM = 7;

/**
 * @param {Board} board
 * @param {Props} props
 * @param {unknown[]} children Its squares, in order, and whatever lies on them.
 */
export const drawBoard = (board, props, ...children) =>
  h(
    "div.board",
    {
      role: "group",
      onkeydown: arrowKeys(".square"),
      ...props,
      class: { narrow: frontage(board) < NARROW, ...props.class },
      vars: boardMeasures(board),
    },
    h("div.road", h("div.town")),
    children,
  );

/**
 * @param {Board} board
 * @param {Square} square
 * @param {Props} props
 * @param {{ description: string, sum: string, roof?: unknown, badge?: unknown }} parts `roof` replaces the group's sign.
 */
export function drawSquare(board, square, props, { description, sum, roof, badge }) {
  const { column, row, inY, isCorner } = placeOf(board, square.square);
  // The jail's name may have a second part, for its visitors.
  const name = (square.kind === "jail" ? square.name?.split(" / ")[0] : square.name) ?? "";
  const sign = () => [square.kind !== "street" && icon(square.kind), groupLetter(board, square)];
  return h(
    "button.square",
    {
      type: "button",
      ...props,
      class: {
        [square.kind]: true,
        plain: !square.group,
        corner: isCorner && !square.group,
        upright: inY && !isCorner,
        sideways: !inY,
        ...props.class,
      },
      vars: { column: column + 1, row: row + 1, ...groupTint(board, square), ...props.vars },
    },
    h("span.unseen", description),
    square.group ? h("span.roof", FOR_THE_EYE, roof || sign()) : icon(square.kind),
    h("span.name", { ...FOR_THE_EYE, dir: "auto", title: name, vars: { letters: lineLength(name) } }, name),
    h("span.foot", FOR_THE_EYE, badge, h("span.sum", { vars: { letters: sum.length || 1 } }, sum)),
  );
}

/**
 * How many letters a line must hold for a name to fit on two.
 * @param {string} name
 */
function lineLength(name) {
  const breaks = [...name.matchAll(/[\s-]/g)].map(({ index }) => Math.max(index, name.length - index - 1));
  return Math.max(1, Math.min(name.length, ...breaks), name.length / 1.8);
}

/**
 * A sum for the foot of a square. A long one goes without its currency, and then is rounded.
 * @param {Board} board
 * @param {number} amount
 */
export const shortSum = (board, amount) =>
  [money(board, amount), figure(amount)].find((text) => text.length <= LONGEST_SUM) ??
  figure(amount, { notation: "compact" });
