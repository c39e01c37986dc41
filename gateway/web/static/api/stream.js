// A subscription that outlives its socket. A socket, because a browser allows only six HTTP streams over all its tabs.

import { backOffMs, sleep } from "../page/time.js";
import { connection } from "./connection.js";
import { Problem, ROOT } from "./http.js";
import { freshToken, tokenRefused } from "./session.js";

// The server sends a heartbeat every 20 seconds at the least.
const SILENCE_MS = 30_000;
const REPLIES = ["authenticated", "subscribed", "heartbeat", "channel_heartbeat"];

/**
 * Sends `subscription()` on each new socket, so that it can name where to resume, and gives each update to `hear`.
 * Settles when the stream has ended, the signal is aborted, or the server refuses for good.
 */
export async function follow(subscription, hear, signal, ownToken) {
  let failures = 0;
  const subscribed = () => {
    failures = 0;
    connection.regain(subscription);
  };
  try {
    while (!signal.aborted) {
      let token;
      try {
        token = ownToken ?? (await freshToken());
        if (await listen(token, subscription(), hear, subscribed, signal)) return;
        connection.lose(subscription);
      } catch (problem) {
        if (problem.status === 401 && token && !ownToken) tokenRefused(token);
        else if (mayPass(problem)) connection.lose(subscription);
        else throw problem;
      }
      await sleep(backOffMs(failures++));
    }
  } finally {
    connection.regain(subscription);
  }
}

/** Gives whether there is no more to hear. */
function listen(token, subscription, hear, subscribed, signal) {
  if (signal.aborted) return true;
  const socket = new WebSocket(new URL("v1/socket", ROOT).href.replace(/^http/, "ws"));
  const listeners = new AbortController();
  let watchdog;
  return new Promise((resolve, reject) => {
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal: listeners.signal });
    const awaitSign = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(resolve, SILENCE_MS, false);
    };
    awaitSign();
    on(signal, "abort", () => resolve(true));
    // A socket from before a change of network may hang without closing.
    for (const change of ["offline", "online"]) on(window, change, () => resolve(false));
    on(socket, "close", () => resolve(false));
    on(socket, "open", () => {
      if (token) socket.send(JSON.stringify({ type: "auth", token }));
      socket.send(JSON.stringify(subscription));
    });
    on(socket, "message", ({ data }) => {
      awaitSign();
      const frame = JSON.parse(data);
      if (frame.problem) reject(new Problem(frame.problem));
      else if (frame.type === "unsubscribed") resolve(true);
      else if (frame.type === "subscribed") subscribed();
      else if (!REPLIES.includes(frame.type)) hear(frame);
    });
  }).finally(() => {
    clearTimeout(watchdog);
    listeners.abort();
    socket.close();
  });
}

const mayPass = ({ status }) => status === 0 || status === 429 || status >= 500;
