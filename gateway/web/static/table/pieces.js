import { icon } from "../art/icons.js";
import { h } from "../page/dom.js";
import { tint } from "./sentences.js";

const SIDE = 10;

/** A seat's piece on its colour, wherever the seat is named. */
export const badge = ({ seat, piece }) => h("span.badge", { vars: tint(seat) }, icon(piece));

/** Where a square lies on a grid of 11 by 11, and which way the middle is. Play runs clockwise from the top left. */
export function placeOf(square) {
  const along = square % SIDE;
  return [
    { column: along, row: 0, inX: 0, inY: 1 },
    { column: SIDE, row: along, inX: -1, inY: 0 },
    { column: SIDE - along, row: SIDE, inX: 0, inY: -1 },
    { column: 0, row: SIDE - along, inX: 1, inY: 0 },
  ][Math.floor(square / SIDE)];
}

export const isCorner = (square) => square % SIDE === 0;

/** Pieces travel on the road inside the squares, where they hide no name, and turn in at the corners. */
export function pieces(game) {
  const seats = game.seats.filter((seat) => !seat.out);
  return h(
    "div.pieces",
    { "aria-hidden": true },
    seats.map((seat) => piece(game, seat, seats)),
  );
}

function piece(game, seat, seats) {
  const { column, row, inX, inY } = placeOf(seat.position);
  const crowd = seats.filter((other) => other.position === seat.position);
  const [turn, corner] = [crowd.indexOf(seat), isCorner(seat.position)];
  const perRow = corner && crowd.length > 4 ? Math.ceil(crowd.length / 2) : crowd.length;
  const spread = ((turn % perRow) - (perRow - 1) / 2) * Math.min(0.34, 0.6 / Math.max(perRow - 1, 1));
  const [x, y] = corner ? [spread, turn < perRow ? 0.24 : -0.15] : [inY ? spread : 0, inX ? spread : 0];
  return h(
    "span.piece",
    {
      key: seat.seat,
      "data-square": seat.position,
      class: {
        active: game.turn === seat.seat && game.status !== "finished",
        jailed: seat.in_jail,
        crowded: crowd.length > 3,
      },
      vars: {
        ...tint(seat.seat),
        x: column + 0.5 + x,
        y: row + 0.5 + y,
        "in-x": corner ? 0 : inX,
        "in-y": corner ? 0 : inY,
      },
    },
    icon(seat.piece),
  );
}
