// The server's time, and waiting.

import { icon } from "../art/icons.js";
import { h, redraw } from "./dom.js";
import { duration } from "./words.js";

// A `Date` header has whole seconds, so a smaller difference than this says nothing about the device's clock.
const NOTICEABLE_SKEW_MS = 2500;
const HURRY_S = 6;
let skewMs = 0;
let tick = null;

export function setServerTime(date) {
  const difference = Date.parse(date) + 500 - Date.now();
  if (!Number.isNaN(difference)) skewMs = Math.abs(difference) > NOTICEABLE_SKEW_MS ? difference : 0;
}

export const msUntil = (time) => Date.parse(time) - Date.now() - skewMs;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Doubles with each failure, and is spread so that a server's clients do not all come back at once. */
export const backOffMs = (failures) => Math.min(250 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);

/** Draws the page again in a second. */
export function keepTicking() {
  tick ??= setTimeout(() => {
    tick = null;
    redraw();
  }, 1000);
}

export function countdown(deadline) {
  if (!deadline) return null;
  keepTicking();
  const seconds = Math.max(0, Math.ceil(msUntil(deadline) / 1000));
  return h("span.clock", { role: "timer", class: { hurry: seconds < HURRY_S } }, icon("clock"), duration(seconds));
}
