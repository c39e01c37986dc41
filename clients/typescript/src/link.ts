// A WebSocket that reconnects, and that notices by pings when it has died without closing.

import { parseObject } from "./http.js";
import { backoffMs } from "./retries.js";

const PING_AFTER_SILENCE_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const OPEN_WITHIN_MS = 10_000;
const FAILURES_BEFORE_PROBING = 4;

/** The browser's `WebSocket`, or that of the package `ws`. */
export type WebSocketClass = new (url: string) => { send(text: string): void; close(): void };

/** What a link tells its owner. */
export interface LinkListener<Frame> {
  opened(): void;
  heard(frame: Frame): void;
  lost(): void;
}

/** Connects at once, and again after each loss until it is closed. */
export class Link<Frame> {
  isOpen = false;
  /** Sets the next pause. The owner resets it, since a socket that opens may still be of no use. */
  failures = 0;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    private readonly socketClass: WebSocketClass,
    private readonly probe: () => Promise<boolean>,
    private readonly listener: LinkListener<Frame>,
  ) {
    this.#connect();
  }

  send(frame: object): void {
    if (this.isOpen) this.#socket?.send(JSON.stringify(frame));
  }

  /** Checks now that the connection is alive, or cuts short the pause before the next attempt. */
  wake(): void {
    if (this.isOpen) this.#ping();
    else if (!this.#socket) this.#connect();
  }

  /** Gives up this connection, and makes another after a pause. */
  reconnect(): void {
    this.close();
    this.#pause();
    this.listener.lost();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const socket = this.#socket;
    this.#socket = undefined;
    this.isOpen = false;
    socket?.close();
  }

  #pause(): void {
    const pauseMs = backoffMs(this.failures++);
    this.#after(pauseMs, () => (this.failures < FAILURES_BEFORE_PROBING ? this.#connect() : this.#connectIfUp()));
  }

  // With each socket that fails, Firefox holds back the next for longer, up to a minute. A request costs no such delay.
  #connectIfUp(): void {
    // A request that hangs says nothing, since it may have been sent on a connection that has died.
    this.#after(PONG_WITHIN_MS, () => this.#connect());
    const timer = this.#timer;
    void this.probe().then((isUp) => {
      if (this.#timer === timer) isUp ? this.#connect() : this.#pause();
    });
  }

  #connect(): void {
    const socket = new this.socketClass(this.url) as WebSocket;
    this.#socket = socket;
    this.#after(OPEN_WITHIN_MS, () => this.reconnect());
    const whileCurrent =
      <Event>(handle: (event: Event) => void) =>
      (event: Event) => {
        if (this.#socket === socket) handle(event);
      };
    socket.onopen = whileCurrent(() => {
      this.isOpen = true;
      this.#after(PING_AFTER_SILENCE_MS, () => this.#ping());
      this.listener.opened();
    });
    socket.onmessage = whileCurrent(({ data }: MessageEvent) => {
      this.#after(PING_AFTER_SILENCE_MS, () => this.#ping());
      const frame = parseObject<Frame>(data);
      if (frame) this.listener.heard(frame);
    });
    socket.onerror = whileCurrent(() => this.reconnect());
    socket.onclose = whileCurrent(() => this.reconnect());
  }

  #ping(): void {
    this.#after(PONG_WITHIN_MS, () => this.reconnect());
    this.send({ type: "ping" });
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
