// Who is playing in this browser, and requests made as them. All of its tabs share one session.

import { recall, remember } from "../page/storage.js";
import { msUntil } from "../page/time.js";
import { request, uuid } from "./http.js";

const REFRESH_AHEAD_MS = 60_000;

export const me = () => recall("session");

export const keepGuest = ({ id, name, token }) => remember("session", { id, name, token });

// The next refresh's key is fixed now: the server takes two uses of one refresh token under different keys for theft.
const keepAccount = ({ player, access_token, expires_at, refresh_token }) =>
  remember("session", { ...player, token: access_token, expires_at, refresh_token, refresh_key: uuid() });

export async function freshToken() {
  const session = me();
  if (!session?.refresh_token || msUntil(session.expires_at) > REFRESH_AHEAD_MS) return session?.token;
  const { refresh_token, refresh_key: key } = session;
  const tokens = await request("POST", "v1/sessions/refresh", { body: { refresh_token }, key }).catch((problem) => {
    if (problem.status !== 401 && problem.status !== 403) throw problem;
  });
  if (me()?.refresh_token === refresh_token) tokens ? keepAccount(tokens) : remember("session", null);
  return me()?.token;
}

/** An account's session is refreshed at its next use. A guest's is over. */
export function tokenRefused(token) {
  const session = me();
  if (session?.token !== token) return;
  remember("session", session.refresh_token ? { ...session, expires_at: new Date(0) } : null);
}

export async function call(method, path, body) {
  const token = await freshToken();
  return request(method, path, { body, token }).catch(async (problem) => {
    if (problem.status !== 401 || !token || problem.code === "wrong_password") throw problem;
    tokenRefused(token);
    return request(method, path, { body, token: await freshToken() });
  });
}

export const get = (path) => call("GET", path);
export const post = (path, body = {}) => call("POST", path, body);

/** Makes sure that there is a player: a new guest of this name, unless the server knows the one that is here. */
export async function bePlayer(name) {
  if (me()) await get("v1/players/me").catch((problem) => problem.status === 401 || Promise.reject(problem));
  if (!me()) keepGuest(await request("POST", "v1/players", { body: { name } }));
}

export async function rename(name) {
  const player = await call("PATCH", "v1/players/me", { name });
  remember("session", { ...me(), name: player.name });
}

export const signIn = async (body) => keepAccount(await request("POST", "v1/sessions", { body }));

/** A guest becomes the account, and keeps its games. */
export const signUp = async (body) => keepAccount(await post("v1/accounts", body));

export async function signOut() {
  await call("DELETE", "v1/sessions").catch((problem) => problem.status === 401 || Promise.reject(problem));
  for (const name of ["session", "table-tokens", "tournament"]) remember(name, null);
}
