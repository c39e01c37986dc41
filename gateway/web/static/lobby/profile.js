// The page of a player: their ratings and their games.

import { path } from "../api/http.js";
import { get } from "../api/session.js";
import { grid } from "../page/controls.js";
import { h } from "../page/dom.js";
import { count, inWords, quoted } from "../page/words.js";
import { card, frame } from "./frame.js";
import { gameRow } from "./history.js";
import { RATING_COLUMNS } from "./leaderboard.js";
import { PagedList } from "./lists.js";

const COLUMNS = [["Rules", ({ rating }) => inWords(rating.preset)], ["Place", ({ place }) => place], ...RATING_COLUMNS];

export async function open({ id }) {
  const [profile, games] = await Promise.all([
    get(path`v1/players/${id}/profile`),
    new PagedList(path`v1/players/${id}/games?limit=20`, "games").load(),
  ]);
  return () =>
    frame(
      h("h1", quoted(profile.name)),
      h(
        "p.aside",
        profile.bot && "Played by a program. ",
        `${count(profile.games, "game")} finished, and ${profile.wins} won.`,
      ),
      profile.ratings.length > 0 && card("Ratings", grid("Ratings", COLUMNS, profile.ratings)),
      card(
        "Games",
        games.items.length ? h("ul.rows", games.items.map(gameRow)) : h("p.aside", "None yet."),
        games.moreButton(),
      ),
    );
}
