// The one state of the page. Nothing else remembers what the user did.

import { dropOwedAddress, writeAddress } from "./address.js";
import { linkTo, placeOf } from "./link.js";

/** @import { Named, Wording } from "../model.js" */
/** @import { Fields } from "../words.js" */
/** @import { Place } from "./link.js" */

/**
 * A reply stands beside the caption. `picks` are the nodes chosen at a question, `pane` is the
 * figure chosen on a narrow screen, `refusal` is about the `pasted` text, and `broken` about a link.
 * Moves of one `kind` in a row share an entry in the browser's history.
 * @typedef {{key: string, fields?: Fields, named?: Named, tone?: "right" | "wrong"}} Reply
 * @typedef {{reply: Reply | null, picks: number[], pane: string | null, pasted: string,
 *   refusal: Wording | Reply | null, broken: Reply | null, isPlaying: boolean, kind: string}} Passing
 * @typedef {Record<"undo" | "redo", Pick<Place, "board" | "pieces" | "hint">[]>} Trail
 * @typedef {Place & Passing & {trails: Record<string, Trail>}} State
 */

/** What is forgotten at the next step, mode or move. @type {Passing} */
const FRESH = {
  reply: null,
  picks: [],
  pane: null,
  pasted: "",
  refusal: null,
  broken: null,
  isPlaying: false,
  kind: "",
};
const NO_TRAIL = { undo: [], redo: [] };
const MAX_UNDO = 500;

/** @type {State} */
export let state = { ...FRESH, ...placeOf(""), trails: {} };
let onChange = () => {};

/**
 * Follows the address from now on.
 * @param {() => void} listener Called after each change of the state.
 */
export function watch(listener) {
  onChange = listener;
  // Only an entry that was open before has a state.
  addEventListener("popstate", () => arrive(history.state !== null));
  arrive(false);
}

/**
 * Each entry of the browser's history keeps its own undo, so Back and Undo agree on the past.
 * @param {boolean} isReturn Back and Forward leave the language alone, while a link sets it.
 */
function arrive(isReturn) {
  const [place, trails] = [placeOf(location.hash), history.state ?? {}];
  dropOwedAddress();
  state = { ...FRESH, ...place, trails, language: (isReturn ? state : place).language };
  const keepsLink = place.broken || (location.hash && !isReturn);
  writeAddress(keepsLink ? location.hash : linkTo(state), trails, false);
  onChange();
}

/**
 * A change that the address need not hold.
 * @param {Partial<State>} changes
 */
export function show(changes = {}) {
  state = { ...state, ...changes };
  onChange();
}

/**
 * A change that keeps all else. A broken link stays in the address, so that it can be mended.
 * @param {Partial<State>} changes
 */
export function adjust(changes, isNewEntry = false) {
  state = { ...state, ...changes };
  if (!state.broken) writeAddress(linkTo(state), state.trails, isNewEntry);
  onChange();
}

/** Goes to another step or mode. @type {typeof adjust} */
export const visit = (changes, isNewEntry) => adjust({ ...FRESH, ...changes }, isNewEntry);

/** What can be undone and redone in this mode. */
export const trail = () => state.trails[state.mode] ?? NO_TRAIL;

const work = () => ({ board: state.board, pieces: state.pieces, hint: state.hint });

/**
 * A move that can be undone, unless it changes nothing.
 * @param {Partial<State>} changes
 * @param {string} kind Empty for a move that gets an entry of its own in the browser's history.
 * @param {boolean} amends Whether it is undone together with the move before.
 */
export function move(changes, kind = "", amends = false) {
  const isSame = linkTo({ ...state, ...changes }) === linkTo(state);
  if (isSame) return visit({ ...changes, pane: state.pane, kind: amends ? kind : "" });
  const undo = amends ? trail().undo : [...trail().undo, work()].slice(-MAX_UNDO);
  record(changes, { undo, redo: [] }, kind);
}

/** @param {"undo" | "redo"} direction */
export function travel(direction) {
  const back = direction === "undo" ? "redo" : "undo";
  const [from, to] = [trail()[direction], trail()[back]];
  const newTrail = { ...NO_TRAIL, [direction]: from.slice(0, -1), [back]: [...to, work()] };
  record(from[from.length - 1], newTrail, "travel");
}

/** @type {(changes: Partial<State>, newTrail: Trail, kind: string) => void} */
function record(changes, newTrail, kind) {
  // What was done on one board means nothing on another.
  /** @type {Partial<State>} */
  const left =
    state.mode === "edit"
      ? { pieces: [], hint: [], wall: null, step: "", trails: { edit: newTrail } }
      : { trails: { ...state.trails, practice: newTrail } };
  visit({ ...left, ...changes, pane: state.pane, kind }, !kind || kind !== state.kind);
}
