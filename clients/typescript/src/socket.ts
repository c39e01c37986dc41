// The socket's protocol: many subscriptions on one link, each resumed after its last `seq`.

import type { Credentials } from "./credentials.js";
import { isTransient, LandlordError, refusesToken } from "./errors.js";
import { STREAMS, type StreamName } from "./generated/operations.js";
import type { Problem } from "./generated/types.js";
import type { Fields, Http } from "./http.js";
import { Link, type WebSocketClass } from "./link.js";
import { backoffMs } from "./retries.js";

/** Any frame from the server. */
export interface ServerFrame extends Fields {
  type: string;
  request_id?: string | null;
  game_id?: string | null;
  channel?: string;
  seq?: number;
  problem?: Problem | null;
}

/** One stream that somebody follows. It outlives any connection. */
export interface Subscription {
  readonly stream: StreamName;
  /** The request, whose `after` is kept at the last `seq` heard. */
  readonly fields: Fields;
  /** Runs before each attempt to subscribe. */
  prepare(): Promise<void>;
  heard(update: ServerFrame): void;
  connected(isConnected: boolean): void;
  ended(error?: unknown): void;
  /** Asks for another socket, since this one cannot carry it. */
  displaced(): void;
}

/** A subscription's state on the current connection. */
interface Attempt {
  readonly subscription: Subscription;
  failures: number;
  requestId?: string;
  /** The game's id or the channel, once the server has agreed. */
  topic?: string;
  timer?: ReturnType<typeof setTimeout>;
}

const AUTH = "auth";

/** One socket and its subscriptions. It closes with the last of them. */
export class Socket {
  readonly #link: Link<ServerFrame>;
  readonly #attempts = new Map<Subscription, Attempt>();
  #requests = 0;
  #capacity = Infinity;
  #token: string | undefined;
  #refusal: { token: string; error: LandlordError; noted: Promise<void> } | undefined;

  constructor(
    private readonly http: Http,
    private readonly credentials: Credentials,
    socketClass: WebSocketClass,
  ) {
    const probe = () =>
      http.send(http.build("getSite", {})).then(
        () => true,
        (error) => !isTransient(error),
      );
    this.#link = new Link(http.urlOf("/v1/socket").replace(/^http/i, "ws"), socketClass, probe, {
      opened: () => {
        for (const attempt of this.#attempts.values()) void this.#subscribe(attempt);
      },
      heard: (frame) => this.#hear(frame),
      lost: () => {
        this.#token = undefined;
        for (const attempt of this.#attempts.values()) {
          forget(attempt);
          attempt.subscription.connected(false);
        }
      },
    });
  }

  get isEmpty(): boolean {
    return this.#attempts.size === 0;
  }

  /** Whether it has room. The server keeps one subscription to a stream on a socket, and a second would replace it. */
  accepts(added: Subscription): boolean {
    const isSame = (each: Subscription) => each.stream === added.stream && idOf(each) === idOf(added);
    return !this.isEmpty && this.#attempts.size < this.#capacity && ![...this.#attempts.keys()].some(isSame);
  }

  add(subscription: Subscription): void {
    const attempt = { subscription, failures: 0 };
    this.#attempts.set(subscription, attempt);
    if (this.#link.isOpen) void this.#subscribe(attempt);
    else if (this.#link.failures) subscription.connected(false);
  }

  remove(subscription: Subscription): void {
    const attempt = this.#attempts.get(subscription);
    if (!attempt) return;
    this.#attempts.delete(subscription);
    if (this.isEmpty) this.#link.close();
    if (attempt.topic) this.#unsubscribe(attempt.topic);
    forget(attempt);
  }

  wake(): void {
    if (!this.isEmpty) this.#link.wake();
  }

  async #subscribe(attempt: Attempt): Promise<void> {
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

  #unsubscribe(topic: string): void {
    this.#link.send({ type: "unsubscribe", request_id: "off", [topic.includes(":") ? "channel" : "game_id"]: topic });
  }

  // A frame of any other type is from a newer server, or only a sign of life.
  #hear(frame: ServerFrame): void {
    const topic = frame.channel ?? frame.game_id ?? "";
    if (frame.type === "subscribed") this.#subscribed(frame.request_id, topic);
    else if (frame.type === "unsubscribed") this.#unsubscribed(frame, topic);
    else if (frame.type === "problem" && frame.problem) this.#refused(frame.request_id, frame.problem);
    else this.#deliver(frame);
  }

  #subscribed(requestId: unknown, topic: string): void {
    this.#link.failures = 0;
    // A room can be named by its id or by its code, so only the reply shows that two are the same.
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

  #unsubscribed({ request_id, problem }: ServerFrame, topic: string): void {
    const attempt = this.#find((each) => each.topic === topic);
    if (!attempt) return;
    forget(attempt);
    // It was meant for an earlier subscription, and has crossed with this one.
    if (request_id) void this.#subscribe(attempt);
    else if (problem) this.#fail(attempt, new LandlordError(problem));
    else attempt.subscription.ended();
  }

  #refused(requestId: unknown, problem: Problem): void {
    const error = new LandlordError(problem);
    const attempt = this.#find((each) => each.requestId === requestId);
    if (attempt) this.#fail(attempt, error);
    else if (requestId === AUTH) this.#authenticateAgain(error);
  }

  #fail(attempt: Attempt, error: LandlordError): void {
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
  #authenticateAgain(error: LandlordError): void {
    const token = this.#token;
    if (token && !error.isTransient) {
      const noted = refusesToken(error) ? this.credentials.refused(token) : Promise.resolve();
      this.#refusal = { token, error, noted };
    }
    this.#link.reconnect();
  }

  #retryOrEnd(attempt: Attempt, error: unknown): void {
    forget(attempt);
    if (isTransient(error)) {
      const pauseMs = error.retryAfterMs + backoffMs(attempt.failures++);
      attempt.timer = setTimeout(() => this.#subscribe(attempt), pauseMs);
      attempt.subscription.connected(false);
    } else {
      attempt.subscription.ended(error);
    }
  }

  #displace(attempt: Attempt): void {
    forget(attempt);
    this.remove(attempt.subscription);
    attempt.subscription.displaced();
  }

  #deliver(update: ServerFrame): void {
    const attempt = this.#find(({ topic, subscription }) => {
      const { stream } = subscription;
      if (!topic || !STREAMS[stream].includes(update.type)) return false;
      const id = update[`${stream}_id`] ?? (update[stream] as Fields | undefined)?.id;
      return !idOf(subscription) || id === idIn(topic);
    });
    if (!attempt) return;
    const { subscription } = attempt;
    attempt.failures = 0;
    subscription.fields.after = update.seq ?? (update[subscription.stream] as Fields)?.seq ?? subscription.fields.after;
    subscription.heard(update);
  }

  #find(test: (attempt: Attempt) => boolean): Attempt | undefined {
    for (const attempt of this.#attempts.values()) if (test(attempt)) return attempt;
    return undefined;
  }
}

const idOf = ({ stream, fields }: Subscription): unknown => fields[`${stream}_id`];

const idIn = (topic: string): string => topic.slice(topic.indexOf(":") + 1);

function forget(attempt: Attempt): void {
  clearTimeout(attempt.timer);
  attempt.requestId = undefined;
  attempt.topic = undefined;
}
