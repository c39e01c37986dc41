import { h } from "../page/dom.js";
import { countdown } from "../page/time.js";
import { money } from "../page/words.js";
import { badge } from "./pieces.js";
import { who } from "./sentences.js";

export function auctionView(table) {
  const { game, board } = table;
  const { square, leader, bid, bidders, turn, hotel } = game.auction;
  const lot = square == null ? `the last ${hotel ? "hotel" : "house"}` : board.squares[square].name;
  const bidder = (seat) =>
    h("li", { key: seat }, badge(game.seats[seat]), who(game, seat), seat === turn && h("small", "to bid"));
  return [
    h("h2", h("span", `Auction: ${lot}`), countdown((table.wait ?? game.waiting[0])?.deadline)),
    leader == null
      ? h("p.bid.aside", "No bids yet")
      : h("p.bid", h("strong", { key: bid }, money(board, bid)), " from ", who(game, leader)),
    h("ul.bidders", { "aria-label": "Still bidding" }, bidders.map(bidder)),
    table.wait && table.seats.length > 1 && h("p", "Bidding for ", who(game, table.seat)),
  ];
}
