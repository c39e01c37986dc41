// Built from clients/typescript by `make sdk`. Do not edit.

// src/errors.ts
var TRANSIENT_STATUSES = [408, 429, 502, 503, 504];
var LandlordError = class extends Error {
  name = "LandlordError";
  /** A newer server may send codes that the type lacks. */
  code;
  /** The HTTP status, or 0 if there was no reply. */
  status;
  /** How long the server asked the client to wait. */
  retryAfterMs = 0;
  /** Finds the request in the server's logs. */
  requestId = null;
  constructor(problem, cause) {
    super(problem.detail, cause === void 0 ? {} : { cause });
    this.code = problem.code;
    this.status = problem.status ?? 0;
  }
  /** Whether the same request may succeed later. */
  get isTransient() {
    return this.code === "unreachable" || TRANSIENT_STATUSES.includes(this.status);
  }
};
var isTransient = (error) => error instanceof LandlordError && error.isTransient;
var refusesToken = (error) => error instanceof LandlordError && (error.code === "token_expired" || error.code === "bad_token");
var closed = () => new LandlordError({ code: "closed", detail: "The client was closed." });
var malformed = (detail) => new LandlordError({ code: "malformed", detail });
var reasonOf = (signal) => signal.reason ?? new Error("The call was aborted.");

// src/store.ts
var Listeners = class {
  #entries = /* @__PURE__ */ new Set();
  add(listener) {
    const entry = { listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }
  call(...values) {
    for (const entry of [...this.#entries]) {
      try {
        if (this.#entries.has(entry)) entry.listener(...values);
      } catch (error) {
        setTimeout(() => {
          throw error;
        });
      }
    }
  }
};
var Value = class {
  #listeners = new Listeners();
  #value;
  constructor(value) {
    this.#value = value;
  }
  subscribe = (listener) => this.#listeners.add(listener);
  getSnapshot = () => this.#value;
  set(value) {
    if (value === this.#value) return;
    this.#value = value;
    this.#listeners.call();
  }
};

// src/retries.ts
var FIRST_PAUSE_MS = 200;
var MAX_PAUSE_MS = 5e3;
var backoffMs = (failures) => Math.min(FIRST_PAUSE_MS * 2 ** failures, MAX_PAUSE_MS) * (0.5 + Math.random() / 2);
function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      signal?.aborted ? reject(reasonOf(signal)) : resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", finish);
  });
}
function uuid() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const marked = bytes.map((byte, at) => at === 6 ? byte & 15 | 64 : at === 8 ? byte & 63 | 128 : byte);
  const hex = marked.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
var Reconnecting = class extends Value {
  #waiting = /* @__PURE__ */ new Set();
  constructor() {
    super(false);
  }
  mark(what, isWaiting) {
    isWaiting ? this.#waiting.add(what) : this.#waiting.delete(what);
    this.set(this.#waiting.size > 0);
  }
};

// src/calls.ts
var SENT_WITHOUT_TOKEN = ["createPlayer", "signIn", "refreshSession"];
var MAX_NEW_TOKENS = 2;
var Calls = class {
  constructor(http, session, credentials, reconnecting, retryForMs) {
    this.http = http;
    this.session = session;
    this.credentials = credentials;
    this.reconnecting = reconnecting;
    this.retryForMs = retryForMs;
  }
  http;
  session;
  credentials;
  reconnecting;
  retryForMs;
  /** Returns an operation's reply. A write is repeated under one key, so it happens once. Throws `LandlordError`. */
  async call(operation, fields = {}, options = {}) {
    const request = this.http.build(operation, fields);
    const { token, signal } = options;
    if (token !== void 0) return this.#retry(() => this.http.send(request, token, signal), options);
    await this.session.load();
    const caller = this.credentials.caller.getSnapshot();
    const attempt = SENT_WITHOUT_TOKEN.includes(operation) ? () => this.http.send(request, null, signal) : () => this.#sendAs(caller, request, signal);
    const reply = await this.#retry(attempt, options).catch((error) => {
      if (operation === "signOut" && !fields.everywhere && error?.status === 401) return { count: 0 };
      throw error;
    });
    await this.credentials.learn(operation, reply, caller);
    if (operation === "joinTournament") await this.#becomeEntrant(reply);
    return reply;
  }
  /** Yields the `items` of every page, or each page itself if it has no single list. */
  async *pages(operation, items, first = {}, options) {
    for (let fields = first; fields; ) {
      const page = await this.call(operation, fields, options);
      const found = items ? page[items] : [page];
      const cursor = cursorAfter(page, found.at(-1));
      yield* "next_before" in page ? found.reverse() : found;
      fields = cursor && { ...fields, ...cursor };
    }
  }
  async #retry(attempt, { signal, retryForMs = this.retryForMs }) {
    const giveUpAt = Date.now() + retryForMs;
    try {
      for (let failures = 0; ; failures++) {
        try {
          return await attempt();
        } catch (error) {
          if (!isTransient(error) || error.retryAfterMs > MAX_PAUSE_MS) throw error;
          const pauseMs = error.retryAfterMs + backoffMs(failures);
          if (failures ? Date.now() + pauseMs > giveUpAt : pauseMs > retryForMs) throw error;
          this.reconnecting.mark(attempt, error.status !== 429);
          await sleep(pauseMs, signal);
        }
      }
    } finally {
      this.reconnecting.mark(attempt, false);
    }
  }
  async #sendAs(caller, request, signal) {
    let refusal;
    for (let refusals = 0; ; refusals++) {
      const token = await this.credentials.token();
      if (request.key && this.credentials.caller.getSnapshot() !== caller) {
        const detail = "The player was signed out before this could be sent.";
        throw refusal?.error ?? new LandlordError({ code: "bad_token", status: 401, detail });
      }
      if (refusal && refusal.token === token) throw refusal.error;
      try {
        return await this.http.send(request, token, signal);
      } catch (error) {
        if (refusal && error.status === 401 && !token) throw refusal.error;
        if (refusals === MAX_NEW_TOKENS || !token || !refusesToken(error)) throw error;
        refusal = { token, error };
        await this.credentials.refused(token);
      }
    }
  }
  async #becomeEntrant({ token, entrant }) {
    if (token && entrant.player) await this.credentials.adopt({ id: entrant.player, name: entrant.name, token });
  }
};
function cursorAfter(page, last) {
  for (const name of ["after", "before"]) {
    const position = page[`next_${name}`];
    if (position !== void 0) return position === null ? null : { [name]: position };
  }
  return last && last.seq < page.seq ? { after: last.seq } : null;
}

// src/credentials.ts
var REFRESH_AT_SHARE_OF_LIFE = 0.9;
var Credentials = class {
  /** Changes when the caller does, and not when its token is refreshed. Null stands for a watcher. */
  caller = new Value(null);
  #http;
  #session;
  #source;
  #given;
  #refused;
  #refreshing;
  constructor(http, session, source) {
    this.#http = http;
    this.#session = session;
    this.#source = source;
    this.#noteCaller();
    session.subscribe(() => this.#noteCaller());
  }
  /** The token to send now. If it has to be refreshed first and one attempt at that fails, this throws. */
  async token() {
    const session = await this.#session.load();
    if (!session) return this.#givenToken();
    if (!session.refresh_token) return session.token;
    if (session.token === this.#refused || this.#isPast(session.expires_at)) {
      await this.#refresh(session);
      return this.#session.getSnapshot()?.token;
    }
    if (this.#isPast(session.refresh_at)) this.#refresh(session).catch(() => {
    });
    return session.token;
  }
  /** Notes that the server has refused a token. An account's is refreshed at its next use, and a guest's is dropped. */
  async refused(token) {
    const given = this.#given;
    if (await given?.catch(() => {
    }) === token && this.#given === given) this.#given = void 0;
    const session = await this.#session.load();
    if (session?.token !== token) return;
    this.#refused = token;
    if (!session.refresh_token) await this.#session.save(null);
  }
  /** Updates the session from the reply to an operation that `caller` asked for. */
  async learn(operation, reply, caller) {
    if (operation === "signIn" || operation === "createAccount" || operation === "refreshSession") {
      await this.#session.save(this.#sessionOf(reply));
    } else if (operation === "createPlayer") {
      await this.adopt(reply);
    } else if (operation === "getMe" || operation === "updateMe") {
      const session = await this.#session.load();
      if (session?.id === reply.id) await this.#session.save({ ...session, ...reply });
    } else if (operation === "signOut" || operation === "deleteMe") {
      await this.#session.load();
      if (this.caller.getSnapshot() !== caller) return;
      this.#source = void 0;
      await this.#session.save(null);
      this.#noteCaller();
    }
  }
  /** Becomes a guest, unless somebody is here already: a guest whose token is overwritten can never return. */
  async adopt(guest) {
    await this.#session.load();
    if (this.caller.getSnapshot() === null) await this.#session.save(guest);
  }
  #givenToken() {
    const source = this.#source;
    if (typeof source !== "function") return source;
    this.#given ??= Promise.resolve().then(source).catch((cause) => {
      this.#given = void 0;
      throw new LandlordError({ code: "unreachable", detail: "The `token` function has failed." }, cause);
    });
    return this.#given;
  }
  #refresh(session) {
    this.#refreshing ??= this.#refreshOnce(session).finally(() => {
      this.#refreshing = void 0;
    });
    return this.#refreshing;
  }
  // Never retried here: by the next attempt another tab may have moved on, so each starts from the storage.
  async #refreshOnce({ refresh_token, refresh_key }) {
    const request = this.#http.build("refreshSession", { refresh_token, request_id: refresh_key });
    let next = null;
    try {
      next = this.#sessionOf(await this.#http.send(request));
    } catch (error) {
      const { status, code } = error;
      if (status !== 401 && status !== 403 || code === "bad_reply") throw error;
    }
    if ((await this.#session.load())?.refresh_token === refresh_token) await this.#session.save(next);
  }
  #sessionOf({ player, access_token, expires_at, refresh_token }) {
    const now = this.#http.now();
    const refresh_at = new Date(now + (Date.parse(expires_at) - now) * REFRESH_AT_SHARE_OF_LIFE).toISOString();
    return { ...player, token: access_token, expires_at, refresh_token, refresh_at, refresh_key: uuid() };
  }
  #isPast(time) {
    return Date.parse(time ?? "") <= this.#http.now();
  }
  #noteCaller() {
    this.caller.set(this.#session.getSnapshot()?.id ?? (this.#source ? "given" : null));
  }
};

// src/live.ts
var Live = class {
  #state = new Value({ data: void 0, status: "connecting" });
  #updates = new Listeners();
  #feed;
  #holders = 0;
  #caller;
  #stopFollowing;
  #stopWatchingCaller;
  /** @internal */
  constructor(feed) {
    this.#feed = feed;
    this.#caller = feed.streams.credentials.caller.getSnapshot();
  }
  subscribe = (listener) => this.#hold(() => this.#state.subscribe(listener));
  getSnapshot = () => this.#state.getSnapshot();
  /** Whether it is following its stream, or would be if that had not ended. */
  get isActive() {
    return this.#stopWatchingCaller !== void 0;
  }
  /** Calls `listener` with each update, once and in order, and the data after it. Returns a function that stops. */
  onUpdate(listener) {
    return this.#hold(() => this.#updates.add(listener));
  }
  /** Resolves with the data once it passes `test`, or the stream has ended. Rejects if the stream fails. */
  until(test = () => true) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const { data, status, error } = this.getSnapshot();
        try {
          if (error) throw error;
          if (status !== "ended" && (status !== "live" || !test(data))) return;
          if (data === void 0) throw closed();
          resolve(data);
        } catch (failure) {
          reject(failure);
        }
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }
  /** Yields the latest data whenever it has changed, until the stream ends. A slow reader skips states. */
  async *[Symbol.asyncIterator]() {
    const release = this.subscribe(() => {
    });
    try {
      for (let last; ; ) {
        const first = await this.until((each) => each !== last);
        const data = this.getSnapshot().data ?? first;
        if (data === last) return;
        last = data;
        yield data;
      }
    } finally {
      release();
    }
  }
  /** Opens the stream anew, as after a failure. */
  restart() {
    if (!this.isActive) return;
    const { streams, stream, request, empty, parts = [] } = this.#feed;
    const caller = streams.credentials.caller.getSnapshot();
    const kept = caller === this.#caller ? this.getSnapshot() : void 0;
    this.#caller = caller;
    let isRead = false;
    this.#stopFollowing?.();
    this.#stopFollowing = streams.follow(stream, request, {
      heard: (update) => {
        const before = this.getSnapshot();
        if (update.type === "presence") return this.#state.set({ ...before, connected: update.connected });
        const data = this.#feed.reduce(before.data, update);
        if (data === void 0) return;
        isRead = true;
        const changed = Object.fromEntries(parts.filter((name) => update[name]).map((name) => [name, update[name]]));
        this.#state.set({ ...before, ...changed, data, status: "live" });
        this.#updates.call(update, data);
      },
      connected: (isConnected) => {
        const { data } = this.getSnapshot();
        if (!isConnected) this.#set(data, "reconnecting");
        else if (isRead || empty) this.#set(data ?? empty, "live");
      },
      ended: (error2) => {
        if (error2?.code === "no_such_event") this.restart();
        else this.#set(this.getSnapshot().data, error2 ? "failed" : "ended", error2);
      }
    });
    const { error, ...rest } = kept ?? { data: void 0, status: "connecting" };
    if (kept?.status !== "connecting") this.#state.set({ ...rest, status: "connecting" });
  }
  #set(data, status, error) {
    const before = this.getSnapshot();
    if (data !== before.data || status !== before.status)
      this.#state.set({ ...before, data, status, ...error && { error } });
  }
  #hold(listen) {
    if (!this.isActive) {
      this.#stopWatchingCaller = this.#feed.streams.credentials.caller.subscribe(() => this.restart());
      this.#feed.started();
      this.restart();
    }
    const stopListening = listen();
    this.#holders++;
    let isHeld = true;
    return () => {
      stopListening();
      if (isHeld && --this.#holders === 0) setTimeout(() => this.#stopIfIdle());
      isHeld = false;
    };
  }
  #stopIfIdle() {
    if (this.#holders) return;
    this.#stopFollowing?.();
    this.#stopWatchingCaller?.();
    this.#stopWatchingCaller = void 0;
    const { data, status } = this.getSnapshot();
    if (status === "live" || status === "reconnecting") this.#set(data, "connecting");
  }
};

// src/game.ts
var FRAME_WITHIN_MS = 1e3;
function applyFrame(game, { seq, waiting, legal, changes }) {
  const seats = merged(game.seats, changes.seats, "seat");
  const deeds = merged(game.deeds, changes.deeds, "square");
  return { ...game, ...changes, seq, waiting, legal, seats, deeds };
}
function merged(parts, changed, key) {
  if (!changed.length) return parts;
  const byNumber = new Map([...parts, ...changed].map((part) => [part[key], part]));
  return [...byNumber.values()].sort((one, other) => one[key] - other[key]);
}
var LiveGame = class extends Live {
  id;
  #api;
  #wake;
  /** @internal */
  constructor(api, id, feed) {
    super({
      ...feed,
      reduce: (game, update) => update.type === "snapshot" ? update.game : game && applyFrame(game, update)
    });
    this.id = id;
    this.#api = api;
    this.#wake = () => feed.streams.wake();
  }
  /**
   * Sends a command. An entry of `legal` is tied to its seat's wait, so a late or second click is refused as `stale`.
   * If the store is live, it shows the move by the time that this resolves.
   */
  async send(command, options) {
    const result = await this.#api.sendCommand(this.#request(command, this.getSnapshot().data), options);
    await this.#catchUp(result.seq);
    return result;
  }
  /** Checks a command and says what it would do, without doing it. */
  async quote(command, options) {
    return (await this.#api.sendCommand({ ...this.#request(command), dry_run: true }, options)).quote;
  }
  /**
   * Plays to the end, and returns the finished game. `choose` is asked whenever the game has changed and `legal` is
   * not empty, out of turn too, and may return nothing to wait. A refusal is thrown, unless the game had moved on.
   */
  async play(choose) {
    const release = this.subscribe(() => {
    });
    try {
      for (let seq = 0; ; ) {
        await this.until((each) => each.seq >= seq);
        const { data: game, status } = this.getSnapshot();
        if (game?.status === "finished") return game;
        if (status === "ended") throw closed();
        if (!game) continue;
        if (!game.yours.length && !game.may.length && seq === 0) {
          throw new LandlordError({ code: "not_your_seat", detail: `The caller has no seat in game ${this.id}.` });
        }
        const command = game.legal.length ? await choose(game) : void 0;
        seq = command ? await this.#move(command, game) : game.seq + 1;
      }
    } finally {
      release();
    }
  }
  /** Sends a command that was chosen for `game`, and returns the `seq` at which to choose again. */
  async #move(command, game) {
    try {
      return await this.#api.sendCommand(this.#request(command, game)).then(
        ({ seq }) => seq,
        async (error) => {
          const mayBeLate = [403, 404, 409].includes(error?.status);
          const { seq } = mayBeLate ? await this.#api.getGame({ game_id: this.id }) : game;
          if (seq > game.seq) return seq;
          throw error;
        }
      );
    } catch (error) {
      if (!isTransient(error)) throw error;
      await sleep(error.retryAfterMs || MAX_PAUSE_MS);
      return game.seq;
    }
  }
  #request(command, game) {
    if ("type" in command) return { game_id: this.id, action: command };
    if (!("label" in command)) return { ...command, game_id: this.id };
    const { seat, action } = command;
    return { game_id: this.id, seat, action, wait: game?.waiting.find((wait) => wait.seat === seat)?.id };
  }
  #catchUp(seq) {
    const isBehind = () => {
      const { data, status } = this.getSnapshot();
      return status === "live" && data !== void 0 && data.seq < seq;
    };
    if (!isBehind()) return;
    return new Promise((resolve) => {
      const timer = setTimeout(this.#wake, FRAME_WITHIN_MS);
      const stop = this.subscribe(() => {
        if (isBehind()) return;
        clearTimeout(timer);
        stop();
        resolve();
      });
    });
  }
};

// src/client.ts
import {
  PAGES,
  ROUTES as ROUTES2,
  STORES,
  STREAMS as STREAMS2,
  WATCHES
} from "./generated/operations.js";

// src/http.ts
import { ROUTES } from "./generated/operations.js";
var NOTICEABLE_SKEW_MS = 2500;
var Http = class {
  constructor(url, user, lang, timeoutMs, fetch2) {
    this.url = url;
    this.user = user;
    this.lang = lang;
    this.timeoutMs = timeoutMs;
    this.fetch = fetch2;
  }
  url;
  user;
  lang;
  timeoutMs;
  fetch;
  #skewMs = 0;
  /** The server's time, in milliseconds since 1970. */
  now() {
    return Date.now() + this.#skewMs;
  }
  /** Puts fields into the path and the query or body, with an idempotency key for a write. */
  build(operation, { request_id, ...fields }) {
    const [method, template, isFile] = ROUTES[operation];
    const path = template.replace(/{(\w+)}/g, (_, name) => {
      if (fields[name] == null) throw malformed(`\`${operation}\` takes an object that has \`${name}\`.`);
      const text = String(fields[name]);
      delete fields[name];
      if (/^\.{0,2}$|\//.test(text)) throw malformed(`\`${name}\` cannot be ${JSON.stringify(text)}.`);
      return escaped(text);
    });
    if (method !== "GET") {
      const key = request_id == null ? uuid() : headerValue("The `request_id`", request_id);
      return { method, url: this.urlOf(path), body: JSON.stringify(fields), key, isFile };
    }
    return { method, url: this.urlOf(path, fields), isFile };
  }
  /** The address of a path, with these fields and the client's language as its query. */
  urlOf(path, fields) {
    const query = Object.entries({ lang: this.lang, ...fields }).flatMap(
      ([name, value]) => [value ?? []].flat().map((item) => `${name}=${escaped(String(item))}`)
    );
    return this.url + path + (query.length ? `?${query.join("&")}` : "");
  }
  /** Sends a request once, and returns the reply's JSON or file. Throws `LandlordError`. */
  async send(request, token, signal) {
    const { method, url, body, key } = request;
    const headers = key ? { "Content-Type": "application/json", "Idempotency-Key": key } : {};
    if (token) headers.Authorization = `Bearer ${headerValue("The token", token)}`;
    if (token && this.user) headers["Landlord-User"] = headerValue("The user's id", this.user);
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, this.timeoutMs);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    let response;
    let text;
    try {
      const sentAt = Date.now();
      response = await (this.fetch ?? fetch)(url, { method, headers, body, signal: attempt.signal });
      if (response.ok && request.isFile) return await response.blob();
      this.#setClock(response.headers.get("Date"), sentAt);
      text = await response.text();
    } catch (cause) {
      if (signal?.aborted) throw reasonOf(signal);
      throw new LandlordError({ code: "unreachable", detail: "The server cannot be reached." }, cause);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
    return read(response, text);
  }
  #setClock(date, sentAt) {
    const now = Date.now();
    const difference = Date.parse(date ?? "") + 500 - now;
    if (Number.isNaN(difference) || now - sentAt > NOTICEABLE_SKEW_MS / 2) return;
    this.#skewMs = Math.abs(difference) > NOTICEABLE_SKEW_MS ? difference : 0;
  }
};
function parseObject(text) {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" ? value : void 0;
  } catch {
    return void 0;
  }
}
function read({ ok, status, headers }, text) {
  const reply = parseObject(text);
  if (ok && reply) return reply;
  const detail = `The reply, with status ${status}, is not from a Landlord server. It may be from a proxy.`;
  const error = new LandlordError({ ...reply?.code && reply.detail ? reply : { code: "bad_reply", detail }, status });
  error.retryAfterMs = Number(headers.get("Retry-After")) * 1e3 || 0;
  error.requestId = headers.get("X-Request-Id");
  throw error;
}
function headerValue(subject, value) {
  if (typeof value === "string" && /^[!-~]+$/.test(value)) return value;
  throw malformed(`${subject} must be printable ASCII, with no spaces.`);
}
function escaped(text) {
  try {
    return encodeURIComponent(text);
  } catch {
    throw malformed("Some text in the request is not valid Unicode.");
  }
}

// src/session.ts
var StoredSession = class extends Value {
  #storage;
  #key;
  #text;
  #writing;
  constructor(storage, key) {
    super(void 0);
    this.#storage = storage;
    this.#key = key;
    void this.load();
  }
  /** Reads the storage again, since another tab may have written to it. It is done at once if the storage is. */
  async load() {
    if (this.#storage && !this.#writing) {
      const before = this.#text;
      try {
        const item = this.#storage.getItem(this.#key);
        const text = item && typeof item === "object" ? await item : item;
        if (this.#text === before) this.#take(text ?? "null");
      } catch {
        this.#storage = null;
      }
    }
    if (this.#text === void 0) this.#take("null");
    return this.getSnapshot() ?? null;
  }
  /** Replaces the session. If the storage is full or switched off, it lasts as long as the client. */
  async save(session) {
    const text = JSON.stringify(session);
    if (text === this.#text) return this.#writing;
    const writing = this.#write(text, this.#writing);
    this.#writing = writing;
    this.#take(text);
    await writing;
    if (this.#writing === writing) this.#writing = void 0;
  }
  async #write(text, earlier) {
    if (earlier) await earlier;
    try {
      await this.#storage?.setItem(this.#key, text);
    } catch {
      this.#storage = null;
    }
  }
  #take(text) {
    if (text === this.#text) return;
    this.#text = text;
    const session = parseObject(text);
    this.set(typeof session?.token === "string" ? session : null);
  }
};
function pageStorage() {
  try {
    return typeof document === "undefined" ? null : localStorage;
  } catch {
    return null;
  }
}

// src/socket.ts
import { STREAMS } from "./generated/operations.js";

// src/link.ts
var PING_AFTER_SILENCE_MS = 15e3;
var PONG_WITHIN_MS = 5e3;
var OPEN_WITHIN_MS = 1e4;
var FAILURES_BEFORE_PROBING = 4;
var Link = class {
  constructor(url, socketClass, probe, listener) {
    this.url = url;
    this.socketClass = socketClass;
    this.probe = probe;
    this.listener = listener;
    this.#connect();
  }
  url;
  socketClass;
  probe;
  listener;
  isOpen = false;
  /** Sets the next pause. The owner resets it, since a socket that opens may still be of no use. */
  failures = 0;
  #socket;
  #timer;
  send(frame) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(frame));
  }
  /** Checks now that the connection is alive, or cuts short the pause before the next attempt. */
  wake() {
    if (this.isOpen) this.#ping();
    else if (!this.#socket) this.#connect();
  }
  /** Gives up this connection, and makes another after a pause. */
  reconnect() {
    this.close();
    this.#pause();
    this.listener.lost();
  }
  close() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
    const socket = this.#socket;
    this.#socket = void 0;
    this.isOpen = false;
    socket?.close();
  }
  #pause() {
    const pauseMs = backoffMs(this.failures++);
    this.#after(pauseMs, () => this.failures < FAILURES_BEFORE_PROBING ? this.#connect() : this.#connectIfUp());
  }
  // With each socket that fails, Firefox holds back the next for longer, up to a minute. A request costs no such delay.
  #connectIfUp() {
    this.#after(PONG_WITHIN_MS, () => this.#connect());
    const timer = this.#timer;
    void this.probe().then((isUp) => {
      if (this.#timer === timer) isUp ? this.#connect() : this.#pause();
    });
  }
  #connect() {
    const socket = new this.socketClass(this.url);
    this.#socket = socket;
    this.#after(OPEN_WITHIN_MS, () => this.reconnect());
    const whileCurrent = (handle) => (event) => {
      if (this.#socket === socket) handle(event);
    };
    socket.onopen = whileCurrent(() => {
      this.isOpen = true;
      this.#after(PING_AFTER_SILENCE_MS, () => this.#ping());
      this.listener.opened();
    });
    socket.onmessage = whileCurrent(({ data }) => {
      this.#after(PING_AFTER_SILENCE_MS, () => this.#ping());
      const frame = parseObject(data);
      if (frame) this.listener.heard(frame);
    });
    socket.onerror = whileCurrent(() => this.reconnect());
    socket.onclose = whileCurrent(() => this.reconnect());
  }
  #ping() {
    this.#after(PONG_WITHIN_MS, () => this.reconnect());
    this.send({ type: "ping" });
  }
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
};

// src/socket.ts
var AUTH = "auth";
var Socket = class {
  constructor(http, credentials, socketClass) {
    this.http = http;
    this.credentials = credentials;
    const probe = () => http.send(http.build("getSite", {})).then(
      () => true,
      (error) => !isTransient(error)
    );
    this.#link = new Link(http.urlOf("/v1/socket").replace(/^http/i, "ws"), socketClass, probe, {
      opened: () => {
        for (const attempt of this.#attempts.values()) void this.#subscribe(attempt);
      },
      heard: (frame) => this.#hear(frame),
      lost: () => {
        this.#token = void 0;
        for (const attempt of this.#attempts.values()) {
          forget(attempt);
          attempt.subscription.connected(false);
        }
      }
    });
  }
  http;
  credentials;
  #link;
  #attempts = /* @__PURE__ */ new Map();
  #requests = 0;
  #capacity = Infinity;
  #token;
  #refusal;
  get isEmpty() {
    return this.#attempts.size === 0;
  }
  /** Whether it has room. The server keeps one subscription to a stream on a socket, and a second would replace it. */
  accepts(added) {
    const isSame = (each) => each.stream === added.stream && idOf(each) === idOf(added);
    return !this.isEmpty && this.#attempts.size < this.#capacity && ![...this.#attempts.keys()].some(isSame);
  }
  add(subscription) {
    const attempt = { subscription, failures: 0 };
    this.#attempts.set(subscription, attempt);
    if (this.#link.isOpen) void this.#subscribe(attempt);
    else if (this.#link.failures) subscription.connected(false);
  }
  remove(subscription) {
    const attempt = this.#attempts.get(subscription);
    if (!attempt) return;
    this.#attempts.delete(subscription);
    if (this.isEmpty) this.#link.close();
    if (attempt.topic) this.#unsubscribe(attempt.topic);
    forget(attempt);
  }
  wake() {
    if (!this.isEmpty) this.#link.wake();
  }
  async #subscribe(attempt) {
    forget(attempt);
    const { subscription } = attempt;
    const request_id = String(++this.#requests);
    attempt.requestId = request_id;
    try {
      await this.#refusal?.noted;
      await subscription.prepare();
      const token = await this.credentials.token();
      if (attempt.requestId !== request_id) return;
      if (token && token === this.#refusal?.token) throw this.#refusal.error;
      if (token !== this.#token) this.#link.send({ type: "auth", request_id: AUTH, token, user: this.http.user });
      this.#token = token;
      this.#link.send({ type: "subscribe", request_id, stream: subscription.stream, ...subscription.fields });
    } catch (error) {
      if (attempt.requestId === request_id) this.#retryOrEnd(attempt, error);
    }
  }
  #unsubscribe(topic) {
    this.#link.send({ type: "unsubscribe", request_id: "off", [topic.includes(":") ? "channel" : "game_id"]: topic });
  }
  // A frame of any other type is from a newer server, or only a sign of life.
  #hear(frame) {
    const topic = frame.channel ?? frame.game_id ?? "";
    if (frame.type === "subscribed") this.#subscribed(frame.request_id, topic);
    else if (frame.type === "unsubscribed") this.#unsubscribed(frame, topic);
    else if (frame.type === "problem" && frame.problem) this.#refused(frame.request_id, frame.problem);
    else this.#deliver(frame);
  }
  #subscribed(requestId, topic) {
    this.#link.failures = 0;
    const replaced = this.#find((each) => each.topic === topic);
    const attempt = this.#find((each) => each.requestId === requestId);
    if (!attempt) {
      this.#unsubscribe(topic);
      if (replaced) void this.#subscribe(replaced);
      return;
    }
    const { subscription } = attempt;
    attempt.topic = topic;
    if (topic.includes(":") && idOf(subscription)) subscription.fields[`${subscription.stream}_id`] = idIn(topic);
    if (replaced) this.#displace(replaced);
    subscription.connected(true);
  }
  #unsubscribed({ request_id, problem }, topic) {
    const attempt = this.#find((each) => each.topic === topic);
    if (!attempt) return;
    forget(attempt);
    if (request_id) void this.#subscribe(attempt);
    else if (problem) this.#fail(attempt, new LandlordError(problem));
    else attempt.subscription.ended();
  }
  #refused(requestId, problem) {
    const error = new LandlordError(problem);
    const attempt = this.#find((each) => each.requestId === requestId);
    if (attempt) this.#fail(attempt, error);
    else if (requestId === AUTH) this.#authenticateAgain(error);
  }
  #fail(attempt, error) {
    if (refusesToken(error)) {
      this.#authenticateAgain(error);
    } else if (error.code === "too_many_games" && this.#attempts.size > 1) {
      this.#capacity = this.#attempts.size - 1;
      this.#displace(attempt);
    } else {
      this.#retryOrEnd(attempt, error);
    }
  }
  // On a new connection, because after a refused `auth` the server refuses all that follows, for whatever reason.
  #authenticateAgain(error) {
    const token = this.#token;
    if (token && !error.isTransient) {
      const noted = refusesToken(error) ? this.credentials.refused(token) : Promise.resolve();
      this.#refusal = { token, error, noted };
    }
    this.#link.reconnect();
  }
  #retryOrEnd(attempt, error) {
    forget(attempt);
    if (isTransient(error)) {
      const pauseMs = error.retryAfterMs + backoffMs(attempt.failures++);
      attempt.timer = setTimeout(() => this.#subscribe(attempt), pauseMs);
      attempt.subscription.connected(false);
    } else {
      attempt.subscription.ended(error);
    }
  }
  #displace(attempt) {
    forget(attempt);
    this.remove(attempt.subscription);
    attempt.subscription.displaced();
  }
  #deliver(update) {
    const attempt = this.#find(({ topic, subscription: subscription2 }) => {
      const { stream } = subscription2;
      if (!topic || !STREAMS[stream].includes(update.type)) return false;
      const id = update[`${stream}_id`] ?? update[stream]?.id;
      return !idOf(subscription2) || id === idIn(topic);
    });
    if (!attempt) return;
    const { subscription } = attempt;
    attempt.failures = 0;
    subscription.fields.after = update.seq ?? update[subscription.stream]?.seq ?? subscription.fields.after;
    subscription.heard(update);
  }
  #find(test) {
    for (const attempt of this.#attempts.values()) if (test(attempt)) return attempt;
    return void 0;
  }
};
var idOf = ({ stream, fields }) => fields[`${stream}_id`];
var idIn = (topic) => topic.slice(topic.indexOf(":") + 1);
function forget(attempt) {
  clearTimeout(attempt.timer);
  attempt.requestId = void 0;
  attempt.topic = void 0;
}

// src/streams.ts
var Streams = class {
  constructor(calls, credentials, reconnecting, openSocket) {
    this.calls = calls;
    this.credentials = credentials;
    this.reconnecting = reconnecting;
    this.openSocket = openSocket;
    credentials.caller.subscribe(() => this.#startAgain());
  }
  calls;
  credentials;
  reconnecting;
  openSocket;
  #subscriptions = /* @__PURE__ */ new Set();
  #sockets = [];
  /** Follows a stream until it ends, or the function that this returns is called. */
  follow(stream, request, follower) {
    const fields = { ...request };
    const stop = () => {
      this.#subscriptions.delete(subscription);
      this.#remove(subscription);
      this.reconnecting.mark(subscription, false);
    };
    const subscription = {
      stream,
      fields,
      prepare: () => this.#findStart(stream, fields),
      heard: follower.heard,
      connected: (isConnected) => {
        this.reconnecting.mark(subscription, !isConnected);
        if (this.#subscriptions.has(subscription)) follower.connected(isConnected);
      },
      ended: (error) => {
        stop();
        follower.ended(error);
      },
      displaced: () => this.#place(subscription)
    };
    this.#subscriptions.add(subscription);
    this.#place(subscription);
    return stop;
  }
  /** Yields each update of a stream, but its heartbeats. Throws `LandlordError` if it is refused for good. */
  async *updates(stream, request = {}, { signal } = {}) {
    const waiting = [];
    let end;
    let wake = () => {
    };
    const news = () => new Promise((resolve) => {
      wake = resolve;
    });
    const abort = () => {
      stop();
      wake();
    };
    const stop = this.follow(stream, request, {
      heard: (update) => {
        waiting.push(update);
        wake();
      },
      connected: () => {
      },
      ended: (error) => {
        end = { error };
        wake();
      }
    });
    signal?.addEventListener("abort", abort);
    try {
      for (; ; ) {
        if (signal?.aborted) throw reasonOf(signal);
        if (waiting.length) yield waiting.shift();
        else if (end?.error) throw end.error;
        else if (end) return;
        else await news();
      }
    } finally {
      signal?.removeEventListener("abort", abort);
      stop();
    }
  }
  wake() {
    for (const socket of this.#sockets) socket.wake();
  }
  /** Ends every stream, as if it were complete. */
  close() {
    for (const subscription of [...this.#subscriptions]) subscription.ended();
  }
  // Notices open with no snapshot, so a connection that is lost before the first would have nowhere to resume from.
  async #findStart(stream, fields) {
    if (stream !== "notices" || fields.after != null) return;
    const caller = this.credentials.caller.getSnapshot();
    const { seq } = await this.calls.call("listNotices", { limit: 1 }, { retryForMs: 0 });
    if (caller === this.credentials.caller.getSnapshot()) fields.after ??= seq;
  }
  // A stream shows what its caller may see, so nothing of the last caller's can be resumed.
  #startAgain() {
    for (const subscription of this.#subscriptions) this.#remove(subscription);
    for (const subscription of [...this.#subscriptions]) {
      subscription.fields.after = void 0;
      this.#place(subscription);
    }
  }
  #place(subscription) {
    this.#sockets = this.#sockets.filter((each) => !each.isEmpty);
    let socket = this.#sockets.find((each) => each.accepts(subscription));
    if (!socket) {
      socket = this.openSocket();
      this.#sockets.push(socket);
    }
    socket.add(subscription);
  }
  #remove(subscription) {
    for (const socket of this.#sockets) socket.remove(subscription);
  }
};

// src/client.ts
var KEPT_NOTICES = 100;
var KEPT_STORES = 200;
var WAKING_EVENTS = ["online", "offline", "pageshow", "visibilitychange", "resume"];
var WithMethods = class {
};
var Landlord = class _Landlord extends WithMethods {
  /** The class for clients that are given none, in place of the global one. */
  static WebSocket;
  /** Who is signed in: null for nobody, and undefined until an asynchronous storage has been read. */
  session;
  /** True while any call or stream is waiting for the server to come back. */
  reconnecting;
  #http;
  #session;
  #streams;
  #stores = /* @__PURE__ */ new Map();
  /** Takes the server's address, such as `https://play.example.com`. It connects when first needed. */
  constructor(url, options = {}) {
    super();
    const { token, user, retryForMs = 45e3, timeoutMs = 15e3 } = options;
    const address = String(url).replace(/\/+$/, "");
    if (!/^https?:\/\/[^\s/?#]+[^\s?#]*$/i.test(address)) {
      throw malformed(`The server's address must be like https://play.example.com, not ${JSON.stringify(address)}.`);
    }
    const { storage = token ? null : pageStorage(), storageKey = `landlord.session:${address}` } = options;
    const http = new Http(address, user, options.lang, timeoutMs, options.fetch);
    const session = new StoredSession(storage, storageKey);
    const credentials = new Credentials(http, session, token);
    const reconnecting = new Reconnecting();
    const calls = new Calls(http, session, credentials, reconnecting, retryForMs);
    const openSocket = () => new Socket(http, credentials, options.WebSocket ?? _Landlord.WebSocket ?? WebSocket);
    this.#http = http;
    this.#session = session;
    this.#streams = new Streams(calls, credentials, reconnecting, openSocket);
    this.session = session;
    this.reconnecting = reconnecting;
    this.#addMethods(calls);
    credentials.caller.subscribe(() => this.#dropIdleStores());
    this.#listenToPage("addEventListener");
  }
  /** Returns the player who is signed in already, if the server still knows it, or else makes a guest. */
  async signInAsGuest(name, options) {
    if (await this.#session.load()) {
      await this.getMe({}, options).catch((error) => {
        if (!(error instanceof LandlordError) || error.status !== 401) throw error;
      });
    }
    if (!await this.#session.load()) {
      const guest = await this.createPlayer({ name }, options);
      return this.#session.getSnapshot() ?? guest;
    }
    return this.#session.getSnapshot();
  }
  /** Replaces the session with the player whose token this is. */
  async signInWithToken(token, options) {
    const session = { ...await this.getMe({}, { ...options, token }), token };
    await this.#session.save(session);
    return session;
  }
  /** A game's live store. The same id gives the same store, so this may be called while rendering. */
  game(id) {
    return this.#store("game", { game_id: id }, (feed) => new LiveGame(this, id, feed));
  }
  /** A live store of the player's latest hundred notices since it began to listen, the oldest first. */
  notices() {
    const reduce = (all = [], notice) => [...all, notice].slice(-KEPT_NOTICES);
    return this.#store("notices", {}, (feed) => new Live({ ...feed, reduce, empty: [] }));
  }
  /** The address of an image or a file, as for `<img src>`. It holds no token. */
  urlOf(operation, request) {
    return this.#http.build(operation, { ...request }).url;
  }
  /** The server's time in milliseconds since 1970, for counting down to a `deadline` on a device with a wrong clock. */
  now() {
    return this.#http.now();
  }
  /** Checks the connection and the session now. A page does so by itself; call it when a native app is resumed. */
  wake = () => {
    void this.#session.load();
    this.#streams.wake();
  };
  /** Ends every stream, and stops listening to the page. The session stays. */
  close() {
    this.#listenToPage("removeEventListener");
    this.#streams.close();
  }
  #readSession = () => void this.#session.load();
  #listenToPage(how) {
    if (typeof document === "undefined") return;
    for (const event of WAKING_EVENTS) window[how](event, this.wake, true);
    window[how]("storage", this.#readSession);
  }
  #addMethods(calls) {
    const methods = this;
    for (const name of Object.keys(ROUTES2)) methods[name] = calls.call.bind(calls, name);
    for (const [name, [list, items]] of Object.entries(PAGES)) methods[name] = calls.pages.bind(calls, list, items);
    for (const [name, stream] of Object.entries(WATCHES)) {
      methods[name] = this.#streams.updates.bind(this.#streams, stream);
    }
    for (const [stream, parts] of STORES) {
      const reduce = (data, update) => update[stream] ?? data;
      methods[stream] = (id, asked) => this.#store(stream, { ...asked, [`${stream}_id`]: id }, (feed) => new Live({ ...feed, reduce, parts }));
    }
  }
  #store(stream, fields, make) {
    const key = stream + JSON.stringify(fields);
    const known = this.#stores.get(key);
    if (known) return known;
    if (this.#stores.size >= KEPT_STORES) this.#dropIdleStores();
    const request = STREAMS2[stream].includes("presence") ? { presence: true, ...fields } : fields;
    const store = make({ streams: this.#streams, stream, request, started: () => this.#stores.set(key, store) });
    this.#stores.set(key, store);
    return store;
  }
  #dropIdleStores() {
    for (const [key, store] of this.#stores) if (!store.isActive) this.#stores.delete(key);
  }
};
export {
  Landlord,
  LandlordError,
  applyFrame
};
