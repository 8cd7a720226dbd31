// What the judge reports, and all that "Your code" remembers. None of it is part of a link.

import { show } from "../state/store.js";

/** @import { Wording } from "../model.js" */
/** @import { Reply } from "../state/store.js" */

/**
 * @typedef {{name: Wording, time: Wording, length: number}} Bar
 * @typedef {{line: number | null, sign: string, code: string}} DiffRow
 * @typedef {{id: string, text: Wording, line: number | null, bars?: Bar[], diff?: DiffRow[],
 *   patched?: string}} Evidence
 * @typedef {{entry: string, old: string, new: string}} Change
 * @typedef {{depth: number, function: string, arguments: string[], line: number,
 *   returns: string | null}} Call
 * @typedef {{squares: string[], input: string, text: Wording,
 *   words: {title: Wording, lines: string[]}[]}} Failure
 * @typedef {{verdict: string, title: Wording, extent: Wording | null, doubt: Wording | null,
 *   needsWholeLimit?: boolean, notes: Wording[], compiler: string[], failure: Failure | null,
 *   evidence: Evidence[], advice: Wording | null, steps: (Call | {changes: Change[]})[],
 *   mayBeRepaired: boolean, repair: Evidence | null}} Report
 * @typedef {{source: string, language: string, wants_repair: boolean, has_whole_limit: boolean}} Task
 */

/**
 * The editor of `web/judge/editor.js`. `show` sets its grammar, its marked line and its name.
 * @typedef {{text(): string, replace(text: string): void,
 *   show(language: string, line: number | null, label: string): void,
 *   travel(direction: "undo" | "redo"): void, trail(): {undo: boolean, redo: boolean}}} Editor
 * @typedef {(parent: Element, text: string, onChange: (isPaste: boolean) => void) => Editor} MakeEditor
 */

/**
 * `task` is what `report` is about. `status` says what is being done, or why nothing is, and `share`
 * how much of it is done. `call` is the one that is shown, once the student has asked for them.
 * @typedef {{task: Task | null, report: Report | null, isBusy: boolean, status: Reply | Wording | null,
 *   share: number | null, showsBoard: boolean, call: number | null}} Bench
 */

/** @type {Bench} */
export const CLEAN_BENCH = {
  task: null,
  report: null,
  isBusy: false,
  status: null,
  share: null,
  showsBoard: false,
  call: null,
};

export let bench = CLEAN_BENCH;

/** @param {Partial<Bench>} changes */
export function updateBench(changes) {
  bench = { ...bench, ...changes };
  show();
}
