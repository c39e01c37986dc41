// Plays a short game through types generated from /openapi.json: npm ci && npm run typescript
import createClient from "openapi-fetch";
import type { components, paths } from "./landlord.js";

type Schemas = components["schemas"];

function accepted<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const baseUrl = process.env.URL ?? "http://127.0.0.1:8080";
const { token } = accepted(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Ada" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const game = accepted(
  await api.POST("/v1/games", {
    body: { seats: [{ name: "Ada" }, { name: "Bob" }], rules: { round_limit: 2 } },
  }),
);
console.log(`Watch at ${baseUrl}/#/games/${game.id}`);

let { waiting, legal } = game;
while (waiting.length > 0) {
  const body = legal.find(({ seat }) => seat === waiting[0].seat)!;
  const params = { path: { game_id: game.id } };
  const result = accepted(await api.POST("/v1/games/{game_id}/commands", { params, body }));
  for (const { event, text } of result.events) {
    // An event's `type` tells the compiler which fields it has.
    console.log(event.type === "dice_thrown" ? `Dice: ${event.dice.join(" and ")}` : text);
  }
  ({ waiting, legal } = result);
}
