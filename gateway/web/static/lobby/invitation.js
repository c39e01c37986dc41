// The page that an entrant's personal link opens. Nothing is taken until they say that the entry is theirs.

import { keepTableToken } from "../api/games.js";
import { path, request } from "../api/http.js";
import { get, keepGuest, me, post } from "../api/session.js";
import { button, PRIMARY } from "../page/controls.js";
import { h } from "../page/dom.js";
import { quoted } from "../page/words.js";
import { card, frame } from "./frame.js";

export async function open({ id, code }) {
  const address = path`v1/tournaments/${id}`;
  const tournament = await get(address);
  const { entrant } = await post(`${address}/join`, { code, dry_run: true });
  const join = async () => {
    const pass = await post(`${address}/join`, { code });
    if (pass.token) keepGuest({ ...(await request("GET", "v1/players/me", { token: pass.token })), token: pass.token });
    if (pass.table_token) keepTableToken(pass.entrant.game_id, pass.table_token);
    // Replaced, so that the secret does not stay in the history.
    location.replace(path`#/tournaments/${id}`);
  };
  return () =>
    frame(
      h("h1", quoted(tournament.name)),
      card(
        ["Welcome, ", quoted(entrant.name)],
        h("p", "This link is your place in the tournament. Keep it to yourself."),
        me() && h("p.aside", "The place will belong to the player in this browser, ", quoted(me().name), "."),
        h("div.buttons", button("Take my place", join, PRIMARY)),
      ),
    );
}
