// @ts-check
// What a host's desk shows. The stream brings the round at every change, and the rest is then read again.

/** @import * as v1 from "../../sdk/landlord.js" */

import { LandlordError } from "../../sdk/landlord.js";
import { namer } from "../hall/standings.js";
import { collect, LARGEST_PAGE, readStandings, readTables } from "../hall/watch.js";
import { coalesced } from "../notices/feed.js";
import { attempt } from "../page/messages.js";
import { landlord } from "../page/server.js";
import { refusal } from "./question.js";
import { t } from "./text.js";

const LONGEST_HINT = 30;
const OVERTAKEN = t("This has changed since you looked, so nothing was done. Look again.");

export class Desk {
  /** @type {Map<number, v1.TournamentEntrant>} */
  entrants = new Map();
  /** @type {v1.SeatingRules} */
  rules = { apart_columns: [], apart: [], fixed: [], columns: [] };
  /** @type {v1.TournamentSeating | null} */
  preview = null;
  /** @type {v1.SeatingConflicts | null} Those of the preview, or else of the round in play. */
  conflicts = null;
  /** @type {number | null} An earlier round that the host has turned to. */
  pickedRound = null;
  /** @type {v1.TournamentTable[]} */
  pickedTables = [];
  /** @type {number[]} */
  plannedRounds = [];
  /** @type {v1.TournamentStanding[]} */
  standings = [];
  /** @type {v1.TournamentAdjustment[]} */
  adjustments = [];
  /** @type {v1.TournamentLogEntry[]} */
  log = [];
  /** @type {v1.TournamentFlag[]} */
  flags = [];
  /** @type {v1.TournamentTable[]} Those of all rounds, once there is a flag to place. */
  allTables = [];
  /** @type {{ id: string, name: string }[]} */
  hosts = [];
  /** What is typed into the searches. */
  typed = { entrant: "", table: "", awaitedOnly: false };
  /** @type {Map<string, import("./result-sheet.js").ResultSheet>} Results half entered, which outlive a stray click. */
  drafts = new Map();
  nameOf = namer([]);
  #tab;

  /** @param {v1.TournamentFrame} frame */
  constructor({ tournament, desk }) {
    this.tournament = tournament;
    this.latest = /** @type {v1.TournamentDesk} */ (desk);
    this.#tab = tournament.ended_at ? "standings" : tournament.round || desk?.has_preview ? "tables" : "entrants";
  }

  get tab() {
    return this.#tab;
  }

  set tab(tab) {
    this.#tab = tab;
    attempt(this.refresh);
  }

  /** Whether results can still be changed. */
  get isOpen() {
    return !["certified", "cancelled"].includes(this.tournament.status);
  }

  /** Whether rounds can still be played. */
  get isLive() {
    return ["registering", "running"].includes(this.tournament.status);
  }

  /** @param {v1.TournamentFrame} frame */
  take({ tournament, desk }) {
    if (tournament.round !== this.tournament.round) this.pickedRound = null;
    [this.tournament, this.latest] = [tournament, desk ?? this.latest];
    if (!this.latest.has_preview) this.preview = null;
    return this.refresh();
  }

  /** @param {number} entrant_id */
  nameById(entrant_id) {
    return this.nameOf({
      entrant_id,
      name: this.entrants.get(entrant_id)?.name ?? t("No. {number}", { number: String(entrant_id) }),
    });
  }

  /**
   * Calls an operation on this tournament, and gives its reply.
   * @template {{ tournament_id: string }} Request
   * @template Reply
   * @param {(request: Request) => Promise<Reply>} operation
   * @param {Omit<Request, "tournament_id">} fields
   */
  async send(operation, fields) {
    try {
      return await operation(/** @type {Request} */ ({ ...fields, tournament_id: this.tournament.id }));
    } catch (problem) {
      throw problem instanceof LandlordError && problem.code === "stale" ? refusal(OVERTAKEN) : problem;
    }
  }

  refresh = coalesced(() => Promise.all([this.#readEntrants(), this.#readRound(), this.#readTab()]));

  async #readEntrants() {
    const tournament_id = this.tournament.id;
    const [entrants, rules] = await Promise.all([
      collect(landlord.iterTournamentEntrants({ tournament_id, limit: LARGEST_PAGE })),
      landlord.getSeatingRules({ tournament_id }),
    ]);
    this.entrants = new Map(entrants.map((entrant) => [entrant.id, entrant]));
    this.nameOf = namer(
      entrants.map(({ id, name }) => ({ entrant_id: id, name })),
      namesakeHints(entrants),
    );
    this.rules = rules;
  }

  async #readRound() {
    const { id: tournament_id, round, tables_in_play } = this.tournament;
    const preview = this.latest.has_preview
      ? await landlord.getTournamentSeating({ tournament_id, round: round + 1 }).catch(unlessGone)
      : null;
    const open = preview?.round ?? (tables_in_play ? round : null);
    this.conflicts = open ? await landlord.listSeatingConflicts({ tournament_id, round: open }) : null;
    this.preview = this.latest.has_preview && !preview?.started ? preview : null;
  }

  async #readTab() {
    const { id: tournament_id, round, host, cohosts } = this.tournament;
    const whole = { tournament_id, limit: LARGEST_PAGE };
    if (this.tab === "tables" && this.pickedRound) {
      this.pickedTables = await readTables(tournament_id, this.pickedRound);
    } else if (this.tab === "standings") {
      [this.standings, this.adjustments] = await Promise.all([
        readStandings(tournament_id),
        collect(landlord.iterAdjustments(whole)),
      ]);
    } else if (this.tab === "seating") {
      this.plannedRounds = (await landlord.getPlannedRound({ tournament_id, round: round + 1 })).rounds;
    } else if (this.tab === "event") {
      this.hosts = await Promise.all([host, ...cohosts].map((player_id) => landlord.getProfile({ player_id })));
    } else if (this.tab === "log") {
      [this.log, this.flags] = await Promise.all([
        collect(landlord.iterTournamentLog(whole)),
        collect(landlord.iterTournamentFlags(whole)),
      ]);
      if (this.flags.length) this.allTables = await collect(landlord.iterTournamentTables(whole));
    }
  }
}

/**
 * Makes a function that gives the first cell of an entrant's that none of its namesakes has.
 * @param {v1.TournamentEntrant[]} entrants
 */
function namesakeHints(entrants) {
  const key = (/** @type {string} */ name, /** @type {v1.RosterCell} */ { heading, value }) =>
    JSON.stringify([name, heading, value]);
  const uses = new Map();
  for (const cell of entrants.flatMap(({ name, columns }) => columns.map((each) => key(name, each)))) {
    uses.set(cell, (uses.get(cell) ?? 0) + 1);
  }
  const hints = new Map(
    entrants.map(({ id, name, columns }) => [id, columns.find((cell) => uses.get(key(name, cell)) === 1)?.value]),
  );
  return (/** @type {number} */ id) => hints.get(id)?.slice(0, LONGEST_HINT);
}

/**
 * A preview may go between the frame that tells of it and its reading.
 * @param {LandlordError} problem
 */
function unlessGone(problem) {
  if (problem.status !== 404 && problem.status !== 409) throw problem;
  return null;
}
