// The one state of the page, with its undo and its address. Nothing else remembers what the user did.

import { boardKey } from "../model.js";
import { Address } from "./address.js";
import { BrokenLink, languageIn, linkTo, placeOf } from "./link.js";

/** @import { Board, Named, Settings } from "../model.js" */
/** @import { Fields } from "../words.js" */
/** @import { Place } from "./link.js" */

/**
 * `reply` is the page's answer to the last choice, and `picks` are the nodes chosen at a question.
 * `pane` is the figure chosen on a narrow screen, and `notice` is about a pasted board.
 * @typedef {{key: string, fields?: Fields, named?: Named, tone?: "right" | "wrong"}} Reply
 * @typedef {{key: string, details: Record<string, string>}} Notice
 * @typedef {{reply: Reply | null, picks: number[], pane: string | null, notice: Notice | null,
 *   broken: BrokenLink | null}} Passing
 * @typedef {Place & Passing} State
 * @typedef {Pick<Place, "board" | "pieces" | "hint">} Work
 */

/** What is forgotten at the next step, mode or move. @type {Passing} */
const FRESH = { reply: null, picks: [], pane: null, notice: null, broken: null };

export class Store {
  /** @type {State} */
  state;
  /** For each mode, the work to undo and to redo. @type {Record<string, [Work[], Work[]]>} */
  #stacks = { lesson: [[], []], practice: [[], []], edit: [[], []] };
  /** Moves of one kind in a row share an entry in the browser's history. */
  #lastKind = "";
  #address = new Address((hash) => this.open(hash));
  #settings;
  #onChange;

  /**
   * @param {Settings} settings
   * @param {() => void} onChange
   */
  constructor(settings, onChange) {
    this.#settings = settings;
    this.#onChange = onChange;
    this.state = { ...placeOf("", settings), ...FRESH };
  }

  /**
   * Follows an address. It is left as it is, unless it is empty.
   * @param {string} hash
   */
  open(hash) {
    this.#lastKind = "";
    try {
      const place = placeOf(hash, this.#settings);
      if (boardKey(place.board) !== boardKey(this.state.board)) {
        if (this.#stacks.edit[0].length > 0) this.#remember("edit");
        this.#stacks.practice = [[], []];
      }
      this.state = { ...place, ...FRESH };
    } catch (error) {
      if (!(error instanceof BrokenLink)) throw error;
      const language = languageIn(hash) ?? this.state.language;
      this.state = { ...this.state, ...FRESH, language, broken: error };
    }
    if (hash.length <= 1) this.#writeAddress(false);
    this.#onChange();
  }

  /** Leaves a link that can't be opened. Back returns to it. */
  startOver() {
    const { language } = this.state;
    this.#change({ ...placeOf("", this.#settings), ...FRESH, language }, true);
  }

  /**
   * A change that the address need not hold.
   * @param {Partial<State>} changes
   */
  show(changes) {
    this.state = { ...this.state, ...changes };
    this.#onChange();
  }

  /**
   * A change of the language or the wall, which keeps all else.
   * @param {Partial<State>} changes
   */
  adjust(changes) {
    this.#change(changes, false);
  }

  /** @param {string} step */
  goTo(step) {
    this.#change({ ...FRESH, step, wall: null }, false);
  }

  /**
   * @param {string} mode
   * @param {string} step
   */
  enter(mode, step = this.state.step) {
    this.#lastKind = "";
    this.#change({ ...FRESH, mode, step }, true);
  }

  /**
   * A move that can be undone.
   * @param {Partial<State>} changes
   * @param {string} kind Empty for a move that gets an entry of its own in the browser's history.
   * @param {boolean} amends Whether it is undone together with the move before.
   */
  move(changes, kind = "", amends = false) {
    if (!amends) this.#remember(this.state.mode);
    const isNewEntry = !amends && (!kind || kind !== this.#lastKind);
    this.#lastKind = kind;
    this.#change({ ...FRESH, pane: this.state.pane, ...changes }, isNewEntry);
  }

  /**
   * @param {Board} board
   * @param {string} kind
   * @param {boolean} amends
   */
  setBoard(board, kind = "", amends = false) {
    this.#stacks.practice = [[], []];
    this.move({ board, pieces: [], hint: [], wall: null, step: "" }, kind, amends);
  }

  /** @param {"undo" | "redo"} direction */
  can(direction) {
    return this.#stacks[this.state.mode][direction === "undo" ? 0 : 1].length > 0;
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    const [past, future] = this.#stacks[this.state.mode];
    const [from, to] = direction === "undo" ? [past, future] : [future, past];
    const work = from.pop();
    if (!work) return;
    to.push(this.#work());
    const isEdit = this.state.mode === "edit";
    if (isEdit) this.#stacks.practice = [[], []];
    const isNewEntry = this.#lastKind !== "travel";
    this.#lastKind = "travel";
    this.#change({ ...FRESH, ...work, ...(isEdit && { step: "", wall: null }) }, isNewEntry);
  }

  #work() {
    const { board, pieces, hint } = this.state;
    return { board, pieces, hint };
  }

  /** @param {string} mode */
  #remember(mode) {
    this.#stacks[mode] = [[...this.#stacks[mode][0], this.#work()], []];
  }

  /**
   * @param {Partial<State>} changes
   * @param {boolean} isNewEntry
   */
  #change(changes, isNewEntry) {
    this.state = { ...this.state, ...changes };
    if (!this.state.broken) this.#writeAddress(isNewEntry);
    this.#onChange();
  }

  /** @param {boolean} isNewEntry */
  #writeAddress(isNewEntry) {
    this.#address.write(linkTo(this.state, this.#settings.live), isNewEntry);
  }
}
