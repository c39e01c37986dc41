// The name that a visitor plays under. Nobody has to give one before playing.

import { bePlayer, me, rename } from "../api/session.js";
import { field, input } from "../page/controls.js";

const SUGGESTED = `Guest ${100 + Math.floor(Math.random() * 900)}`;
const typed = { name: "" };

export const myName = () => typed.name.trim() || me()?.name || SUGGESTED;

export const nameField = () =>
  field("Your name", input(typed, "name", { maxlength: 40, placeholder: me()?.name ?? SUGGESTED }));

/** Call this before anything that needs a player. */
export async function enter() {
  const name = myName();
  await bePlayer(name);
  if (me().name !== name) await rename(name);
  typed.name = "";
}
