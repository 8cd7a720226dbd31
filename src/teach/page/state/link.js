// The state as the text of a link, and back. Shared links must keep working: `docs/reference.md`.

import {
  boardKey,
  boardOf,
  edgesAt,
  isMatching,
  positionOf,
  settings,
  stepsOf,
  wallAt,
} from "../model.js";

/** @import { Board, Cell, Language, Lesson } from "../model.js" */
/** @import { Reply, State } from "./store.js" */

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
  mode: settings.live ? /^(lesson|practice|edit|code)$/ : /^(lesson|practice)$/,
  pieces: CELL_LIST,
  hint: CELL_LIST,
  wall: /^\d+\.\d+$/,
  title: /^/,
};
/** @type {Record<string, string>} */
const LINK_SQUARES = { ".": ".", 1: ".", x: "x", X: "x", 0: "x", w: "#", "#": "#" };
/** A message quotes no more of a link than this. */
const QUOTED = 40;

/** @type {(name: string, value: string) => Reply} */
const badPart = (name, value) => ({
  key: Object.hasOwn(LINK_PARTS, name) ? "link.value" : "link.unknown",
  fields: { name: name.slice(0, QUOTED), value: value.slice(0, QUOTED) },
  tone: "wrong",
});

/** @param {Cell[]} cells */
const cellsAsText = (cells) => cells.map((cell) => cell.join(".")).join();

/** @param {string | null} text */
const cellsFromText = (text) =>
  text?.split(",").map((cell) => /** @type {Cell} */ (cell.split(".").map(Number))) ?? [];

/** A board that is too large to draw has no squares. @param {string[]} squares */
const sizeOf = (squares) =>
  squares.length > 0
    ? `${squares.length}x${squares[0].length}`
    : `${settings.lesson.rows}x${settings.lesson.cols}`;

/**
 * The size comes first, so that a link that is cut off within its board gives itself away.
 * @param {Place} place
 */
export function linkTo({ board, mode, language, step, pieces, hint, wall }) {
  const parts = {
    size: sizeOf(board.squares),
    board: board.squares.join("/").replaceAll("#", "w"),
    piece: board.piece,
    lang: language,
    step,
    mode: mode !== "lesson" && mode,
    pieces: cellsAsText(pieces),
    hint: cellsAsText(hint),
    wall: wall && cellsAsText([wall]),
    title: board.title && encodeURIComponent(board.title),
  };
  const given = Object.entries(parts).filter(([, value]) => value);
  return `#${given.map((part) => part.join("=")).join("&")}`;
}

/**
 * A link is `broken` if its board is in doubt. Any other damaged part is left out, with a `reply`.
 * @param {string} hash
 * @returns {Place & Pick<State, "reply" | "broken">}
 */
export function placeOf(hash) {
  const link = new URLSearchParams(hash.slice(1));
  const damaged = [...link].filter(
    ([name, value]) =>
      !Object.hasOwn(LINK_PARTS, name) ||
      !LINK_PARTS[name].test(value) ||
      link.getAll(name).length > 1,
  );
  // An unknown name may be the board's or the piece's, mistyped.
  const fatal = damaged.find(([name]) =>
    Object.hasOwn(LINK_PARTS, name)
      ? ["size", "board", "piece"].includes(name)
      : !link.has("board") || !link.has("piece"),
  );
  const board = fatal ? badPart(...fatal) : boardIn(link);
  for (const [name] of damaged) link.delete(name);
  return {
    board: "key" in board ? boardOf(settings.lesson) : board,
    mode: link.get("mode") ?? "lesson",
    language: /** @type {Language | null} */ (link.get("lang")) ?? settings.language,
    step: link.get("step") ?? "",
    pieces: cellsFromText(link.get("pieces")),
    hint: cellsFromText(link.get("hint")),
    wall: cellsFromText(link.get("wall"))[0] ?? null,
    reply: damaged.length > 0 ? badPart(...damaged[0]) : null,
    broken: "key" in board ? board : null,
  };
}

/** @type {(link: URLSearchParams) => Board | Reply} */
function boardIn(link) {
  const [own, text, limit] = [boardOf(settings.lesson), link.get("board"), settings.maxSide];
  const isOwnSize =
    !link.has("size") || (!settings.lesson.graph && link.get("size") === sizeOf([]));
  if (text === null && isOwnSize && (link.get("piece") ?? own.piece) === own.piece) return own;
  if (!text) return { key: "link.no_board" };
  const symbol = [...text].find((c) => c !== "/" && !Object.hasOwn(LINK_SQUARES, c));
  if (symbol) return { key: "link.symbol", fields: { symbol: `“${symbol}”` } };
  const squares = text.replace(/[^/]/g, (c) => LINK_SQUARES[c]).split("/");
  const [rows, cols] = [squares.length, squares[0].length];
  if (squares.some((row) => !row || row.length !== cols)) return { key: "link.ragged" };

  const [size, found] = [link.get("size"), sizeOf(squares)];
  if (size !== null && size !== found) return { key: "link.size", fields: { size, found } };
  // The first links have no size, but something always follows their board.
  if (size === null && rows !== cols && [...link.keys()].at(-1) === "board") {
    return { key: "link.unsure", fields: { found } };
  }
  if (Math.max(rows, cols) > limit) return { key: "link.too_large", fields: { found, limit } };
  // A link with a size was written with its piece, so without one it is cut off.
  if ([...link.keys()].join() === "size,board") return { key: "link.no_piece" };

  const board = { squares, piece: link.get("piece") ?? "bishop", title: link.get("title") };
  if (boardKey(board) === boardKey(own)) return { ...board, title: board.title ?? own.title };
  return settings.live ? board : { key: "link.other_board" };
}

/**
 * Leaves out a part of a link that only its lesson can tell to be damaged, if there is one.
 * @type {(place: Place, lesson: Lesson) => Partial<State> | null}
 */
export function mend({ step, mode, pieces, hint, wall }, lesson) {
  const graph = lesson.graph ?? { squares: [], nodes: [], edges: [] };
  const [placement, path] = [edgesAt(graph, pieces), edgesAt(graph, hint)];
  if (positionOf(lesson, step) < 0) return { step: "", reply: badPart("step", step) };
  const last = stepsOf(lesson).at(-1);
  if (/^\d+$/.test(step) && Number(step) > Number(last?.number)) {
    return {
      step: last?.id,
      reply: { key: "link.past_end", fields: { step: step.slice(0, QUOTED) } },
    };
  }
  if (mode !== "lesson" && !lesson.graph) return { mode: "lesson" };
  if (placement.length < pieces.length || !isMatching(graph, placement)) {
    return { pieces: [], hint: [], reply: badPart("pieces", cellsAsText(pieces)) };
  }
  if (path.length < hint.length) return { hint: [], reply: badPart("hint", cellsAsText(hint)) };
  if (wall === null || wallAt(lesson, wall)) return null;
  return { wall: null, reply: badPart("wall", cellsAsText([wall])) };
}
