// A room, kept current, with the chat that its member may see.

import { redraw } from "../page/dom.js";
import { attempt, speak, toast } from "../page/messages.js";
import { path } from "./http.js";
import { get, me, post } from "./session.js";
import { follow } from "./stream.js";

export class LiveRoom {
  lines = [];
  /** Other people's lines since the chat was last on show. */
  unread = 0;
  draft = { text: "", to: null };
  #following = null;

  /** `onChange` is given the room as it was before. */
  constructor(room, signal, onChange) {
    Object.assign(this, { room, signal, onChange });
    signal.addEventListener("abort", () => this.#following.abort());
    this.follow();
  }

  get member() {
    return this.room.members.find((member) => member.player === me()?.id);
  }

  get isHost() {
    return this.room.host === me()?.id;
  }

  get mayRematch() {
    return this.isHost || this.member.role === "player";
  }

  /** Also after joining, since a stream shows what its caller could see when it began. */
  follow() {
    this.#following?.abort();
    this.#following = new AbortController();
    if (this.signal.aborted) return;
    let after = this.room.seq;
    const hear = ({ seq, room, event }) => {
      after = seq;
      if (event?.line) this.#hearLine(event.line);
      if (event?.kind === "kicked" && event.player === me()?.id) toast("The host has put you out of the room.");
      if (room) this.#take(room);
      redraw();
    };
    attempt(() => follow(() => ({ type: "subscribe", room_id: this.room.id, after }), hear, this.#following.signal));
    if (this.member) attempt(async () => this.#addLines((await get(path`v1/rooms/${this.room.id}/chat`)).lines));
  }

  async send(action, body) {
    this.#take(await post(path`v1/rooms/${this.room.id}/` + action, body));
    return true;
  }

  async say() {
    const { text, to } = this.draft;
    if (!text.trim()) return;
    this.#addLines([await post(path`v1/rooms/${this.room.id}/chat`, { text, to })]);
    if (this.draft.text.startsWith(text)) this.draft.text = this.draft.text.slice(text.length);
  }

  #take(room) {
    if (room.seq < this.room.seq || this.signal.aborted) return;
    const before = this.room;
    this.room = room;
    this.onChange(before);
  }

  #hearLine(line) {
    this.#addLines([line]);
    if (line.player === me()?.id) return;
    this.unread++;
    speak(`${line.name} says: ${line.text}`);
  }

  #addLines(lines) {
    const bySeq = new Map([...this.lines, ...lines].map((line) => [line.seq, line]));
    this.lines = [...bySeq.values()].sort((one, other) => one.seq - other.seq);
  }
}
