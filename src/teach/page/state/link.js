// The state as the text of a link, and back. Shared links must keep working: see `docs/lesson.md`.

import { boardKey, boardOf, edgesAt, isMatching, positionOf } from "../model.js";

/** @import { Board, Cell, Language, Lesson, Settings } from "../model.js" */
/** @import { Fields } from "../words.js" */

/**
 * All that a link holds.
 * @typedef {{board: Board, mode: string, language: Language, step: string, pieces: Cell[],
 *   hint: Cell[], wall: Cell | null}} Place
 */

const CELL_LIST = /^\d+\.\d+(,\d+\.\d+)*$/;
/** The parts of a link, and what each may be. @type {Record<string, RegExp>} */
const LINK_PARTS = {
  size: /^\d+x\d+$/,
  board: /^/,
  piece: /^(bishop|rook)$/,
  lang: /^(en|ko)$/,
  step: /^[a-z\d-]+$/,
  mode: /^(lesson|practice|edit)$/,
  pieces: CELL_LIST,
  hint: CELL_LIST,
  wall: /^\d+\.\d+$/,
  title: /^/,
};
/** @type {Record<string, string>} */
const LINK_SQUARES = { ".": ".", 1: ".", x: "x", X: "x", 0: "x", w: "#", "#": "#" };
/** A message quotes no more of a link than this. */
const QUOTED = 40;

export class BrokenLink extends Error {
  /**
   * @param {string} key
   * @param {Fields} fields
   */
  constructor(key, fields = {}) {
    super(key);
    this.key = key;
    this.fields = fields;
  }
}

/** @type {(name: string, value: string) => BrokenLink} */
const badPart = (name, value) =>
  new BrokenLink("link.value", { name, value: value.slice(0, QUOTED) });

/** @param {Cell[]} cells */
const cellsAsText = (cells) => cells.map((cell) => cell.join(".")).join();

/** @param {string | null} text */
const cellsFromText = (text) =>
  text?.split(",").map((cell) => /** @type {Cell} */ (cell.split(".").map(Number))) ?? [];

/** @param {string[]} squares */
const sizeOf = (squares) => `${squares.length}x${squares[0].length}`;

/**
 * The size comes first, so that a link that is cut off within its board gives itself away.
 * @param {Place} place
 * @param {boolean} holdsBoard
 */
export function linkTo({ board, mode, language, step, pieces, hint, wall }, holdsBoard) {
  const parts = {
    size: holdsBoard && sizeOf(board.squares),
    board: holdsBoard && board.squares.join("/").replaceAll("#", "w"),
    piece: holdsBoard && board.piece,
    lang: language,
    step,
    mode: mode !== "lesson" && mode,
    pieces: cellsAsText(pieces),
    hint: cellsAsText(hint),
    wall: wall && cellsAsText([wall]),
    title: holdsBoard && board.title && encodeURIComponent(board.title),
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `#${given.map((part) => part.join("=")).join("&")}`;
}

/**
 * @param {string} hash
 * @param {Settings} settings
 * @returns {Place}
 * @throws {BrokenLink}
 */
export function placeOf(hash, settings) {
  const link = new URLSearchParams(hash.slice(1));
  for (const [name, value] of link) {
    if (!Object.hasOwn(LINK_PARTS, name)) {
      throw new BrokenLink("link.unknown", { name: name.slice(0, QUOTED) });
    }
    if (!LINK_PARTS[name].test(value) || link.getAll(name).length > 1) throw badPart(name, value);
  }
  const mode = link.get("mode") ?? "lesson";
  if (mode === "edit" && !settings.live) throw badPart("mode", mode);
  return {
    board: boardIn(link, settings),
    mode,
    language: languageIn(hash) ?? settings.lesson.language,
    step: link.get("step") ?? "",
    pieces: cellsFromText(link.get("pieces")),
    hint: cellsFromText(link.get("hint")),
    wall: cellsFromText(link.get("wall"))[0] ?? null,
  };
}

/**
 * Even a broken link may tell in which language to say so.
 * @param {string} hash
 */
export function languageIn(hash) {
  const language = new URLSearchParams(hash.slice(1)).get("lang");
  return language === "en" || language === "ko" ? language : null;
}

/**
 * @param {URLSearchParams} link
 * @param {Settings} settings
 * @returns {Board}
 */
function boardIn(link, { lesson, live, maxSide }) {
  const [own, text] = [boardOf(lesson), link.get("board")];
  if (text === null && !link.has("size") && (link.get("piece") ?? own.piece) === own.piece) {
    return own;
  }
  if (!text) throw new BrokenLink("link.no_board");
  const symbol = [...text].find((c) => c !== "/" && !Object.hasOwn(LINK_SQUARES, c));
  if (symbol) throw new BrokenLink("link.symbol", { symbol: `“${symbol}”` });
  const squares = text.replace(/[^/]/g, (c) => LINK_SQUARES[c]).split("/");
  const [rows, cols] = [squares.length, squares[0].length];
  if (squares.some((row) => !row || row.length !== cols)) throw new BrokenLink("link.ragged");

  const [size, found] = [link.get("size"), sizeOf(squares)];
  if (size !== null && size !== found) throw new BrokenLink("link.size", { size, found });
  // The first links have no size, but something always follows their board.
  if (size === null && rows !== cols && [...link.keys()].at(-1) === "board") {
    throw new BrokenLink("link.unsure", { found });
  }
  if (Math.max(rows, cols) > maxSide) {
    throw new BrokenLink("link.too_large", { found, limit: maxSide });
  }
  // A link with a size was written with its piece, so without one it is cut off.
  if ([...link.keys()].join() === "size,board") throw new BrokenLink("link.no_piece");

  const board = { squares, piece: link.get("piece") ?? "bishop", title: link.get("title") };
  if (boardKey(board) === boardKey(own)) return { ...board, title: board.title ?? own.title };
  if (!live) throw new BrokenLink("link.other_board");
  return board;
}

/**
 * What is wrong with a link that only its lesson can tell.
 * @param {Place} place
 * @param {Lesson} lesson
 */
export function flawOf({ step, mode, pieces, hint, wall }, lesson) {
  const graph = lesson.graph ?? { squares: [], nodes: [], edges: [] };
  const [placement, path] = [edgesAt(graph, pieces), edgesAt(graph, hint)];
  if (positionOf(lesson, step) < 0) return badPart("step", step);
  if (mode !== "lesson" && !lesson.graph) return badPart("mode", mode);
  if (placement.length < pieces.length || !isMatching(graph, placement)) {
    return badPart("pieces", cellsAsText(pieces));
  }
  if (path.length < hint.length) return badPart("hint", cellsAsText(hint));
  const isWall = wall === null || lesson.walls.some(({ cell }) => String(cell) === String(wall));
  return isWall ? null : badPart("wall", cellsAsText([wall]));
}
