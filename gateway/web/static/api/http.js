import { backOffMs, setServerTime, sleep } from "../page/time.js";
import { connection } from "./connection.js";

// Taken from this file's own address, since a proxy may serve everything under a prefix.
export const ROOT = new URL("../..", import.meta.url);

const PATIENCE_MS = 45_000;
const TIMEOUT_MS = 15_000;
const OUTAGES = [408, 502, 503, 504];

export class Problem extends Error {
  constructor({ code = "unexpected", status = 0, detail }) {
    super(detail ?? `The server answered with status ${status}.`);
    Object.assign(this, { code, status });
  }
}

/** Outlasts an outage. A write is repeated under one key, so it happens once however often it is sent. */
export async function request(method, path, { body, token, key = uuid() } = {}) {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(body && { "Content-Type": "application/json" }),
    ...(method !== "GET" && { "Idempotency-Key": key }),
  };
  const giveUpAt = Date.now() + PATIENCE_MS;
  try {
    for (let failures = 0; ; failures++) {
      const { status, reply } = await once(path, { method, headers, body: body && JSON.stringify(body) });
      if (status >= 200 && status < 300) return reply;
      if ((status && !OUTAGES.includes(status)) || Date.now() > giveUpAt) throw new Problem({ status, ...reply });
      connection.lose(key);
      await sleep(backOffMs(failures));
    }
  } finally {
    connection.regain(key);
  }
}

async function once(path, options) {
  try {
    const response = await fetch(new URL(path, ROOT), {
      ...options,
      cache: "no-store",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    setServerTime(response.headers.get("Date"));
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { status: response.status, reply: isJson ? await response.json() : {} };
  } catch {
    return { status: 0, reply: { code: "offline", detail: "The server cannot be reached. Check your connection." } };
  }
}

/** Version 4. `crypto.randomUUID` is missing from a page on plain HTTP, such as a server at home. */
export function uuid() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A template for an address, which escapes what is put into it. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));
