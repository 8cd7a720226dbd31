// What the server has worked out. Answers are kept by board, so a late one can't overtake an edit.

import { boardKey, boardOf } from "../model.js";

/** @import { Board, Language, Lesson, Outline } from "../model.js" */
/** @import { Notice } from "./store.js" */

/** The answers that are kept, for undo and Back. */
const KEPT = 24;

export class Refusal extends Error {
  /** @param {Notice} notice */
  constructor(notice) {
    super(notice.key);
    this.notice = notice;
  }
}

/**
 * @param {string} route
 * @param {string} body
 * @param {Record<string, string>} options
 * @throws {Refusal}
 */
export async function post(route, body, options) {
  let notice;
  try {
    const address = `/${route}?${new URLSearchParams(options)}`;
    const response = await fetch(address, { method: "POST", body });
    if (response.ok) return await response.text();
    notice = { key: "edit.refused", details: (await response.json()).text };
  } catch {
    notice = { key: "edit.offline", details: {} };
  }
  throw new Refusal(notice);
}

/**
 * @param {string} route
 * @param {Board} board
 * @param {{lang?: Language, title?: string}} options
 */
export const postBoard = (route, { squares, piece }, options = {}) =>
  post(route, squares.join("/"), { from: "squares", piece, ...options });

export class Answers {
  /** Null while the server is being asked. @type {Map<string, Outline | Refusal | null>} */
  #known = new Map();
  #first;
  #onAnswer;

  /**
   * @param {Lesson} first The lesson that came with the page.
   * @param {() => void} onAnswer
   */
  constructor(first, onAnswer) {
    this.#first = first;
    this.#onAnswer = onAnswer;
  }

  /**
   * The answer of a route for a board, or null until it has come.
   * @param {"outline" | "lesson"} route
   * @param {Board} board
   */
  get(route, board) {
    if (boardKey(board) === boardKey(boardOf(this.#first))) return this.#first;
    const key = `${route} ${boardKey(board)}`;
    if (!this.#known.has(key)) this.#fetch(key, route, board);
    return this.#known.get(key) ?? null;
  }

  /** Lets the server be asked again where it failed. */
  retry() {
    for (const [key, answer] of this.#known) if (answer instanceof Refusal) this.#known.delete(key);
  }

  /**
   * @param {string} key
   * @param {string} route
   * @param {Board} board
   */
  async #fetch(key, route, board) {
    this.#known.set(key, null);
    const answer = await postBoard(route, board).then(JSON.parse, (refusal) => refusal);
    for (const old of [...this.#known.keys()].slice(0, -KEPT)) this.#known.delete(old);
    this.#known.set(key, answer);
    this.#onAnswer();
  }
}
