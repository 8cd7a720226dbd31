// Figures that are only numbers: the leaves of the trees, and the work of each method.

import { clamp, range, svg } from "../dom.js";
import { say, tell } from "../words.js";
import { MIN_FONT, label, moveTo, placer, widthOf } from "./labels.js";

/** @import { Amount, Lesson } from "../model.js" */
/** @import { Room } from "./layout.js" */

/** @typedef {(lesson: Lesson, room: Room) => SVGElement[]} Chart */

/** The top of the chart on pruning, as a power of ten. */
const CLOSE_UP = 5;
/** The room for a marker of the learner's board, in pixels. */
const MARKER = 13;

/** @param {Amount} amount */
const powerOf = ({ count }) => Math.log10(Math.max(1, Number(count)));

/**
 * Text that starts at a point, and goes on in further lines where it is too wide.
 * @param {[string, string][]} paragraphs Each with its class.
 * @param {number[]} middle
 * @param {number} width
 * @param {number} font
 */
function block(paragraphs, [x, y], width, font = width < 260 ? 12 : 15) {
  const lines = paragraphs.flatMap(([text, look]) => {
    const rows = [""];
    for (const word of text.match(/[^ ,]*[ ,]?/g) ?? []) {
      if (widthOf(rows[rows.length - 1] + word, font) > width) rows.push("");
      rows[rows.length - 1] += word;
    }
    return rows.map((row) => [row, look]);
  });
  return lines.map(([text, look], index) => {
    const at = [x, y + (index - (lines.length - 1) / 2) * font * 1.35];
    return label(text, at, { class: `from-left ${look}`, "font-size": font });
  });
}

/**
 * A whole tree, folded to a triangle.
 * @type {(look: string, top: number[], width: number, height: number) => SVGElement}
 */
const triangle = (look, [x, y], width, height) =>
  svg("path", {
    class: `folded-tree tinted ${look}`,
    d: `M${x} ${y}l${width / 2} ${height}h${-width}z`,
  });

/** An odd tree hangs under every leaf of the even one, or the two stand side by side. @type {Chart} */
export function leavesChart({ leaves, piece }, { width, height }) {
  if (!leaves) return [];
  const [even, odd, product, sum] = ["even", "odd", "product", "sum"].map((name) =>
    tell(leaves[name].text),
  );
  const side = Math.min(width * 0.36, height * 0.5, 220);
  const left = Math.max(4, (width - side - Math.max(200, widthOf(`${even} × ${odd}`, 15))) / 2);
  const [x, textX] = [left + side / 2, left + side + 16];
  /** @type {(paragraphs: [string, string][], y: number) => SVGElement[]} */
  const beside = (paragraphs, y) => block(paragraphs, [textX, y], width - textX);
  /** @type {(count: string) => [string, string]} */
  const total = (count) => [say("figure.leaves", { count }), "strong"];
  const [upper, lower, tall] = [height * 0.27, height * 0.77, side * 0.4];
  // Rooks have no odd part, and a color without cells has only the empty placement.
  if (even === "1" || odd === "1") {
    const color = piece === "rook" ? "" : even === "1" ? "odd" : "even";
    const tree = triangle(color, [x, height / 2 - tall], side, 2 * tall);
    return [tree, ...beside([[say("figure.together"), ""], total(product)], height / 2)];
  }
  return [
    triangle("even", [x, upper - tall], side * 0.75, tall),
    ...[-1.5, -0.5, 1.5].map((at) =>
      triangle("odd", [x + (at * side) / 4, upper], side / 4.4, tall),
    ),
    label("…", [x + side / 8, upper + tall * 0.7]),
    ...beside([[say("figure.together"), ""], [`${even} × ${odd} =`, ""], total(product)], upper),
    triangle("even", [x - side / 4, lower - tall / 2], side * 0.46, tall),
    triangle("odd", [x + side / 4, lower - tall / 2], side * 0.46, tall),
    ...beside([[say("figure.apart"), ""], [`${even} + ${odd} =`, ""], total(sum)], lower),
  ];
}

/** A bar for each method, on a log scale. @type {Chart} */
export function costsChart({ costs }, { width, height }) {
  const pitch = Math.min(84, (height - 20) / costs.length);
  const font = pitch > 60 && width > 420 ? 14 : 12;
  const most = Math.max(1, ...costs.map(({ work }) => powerOf(work)));
  const rows = costs.flatMap(({ id, method, work }, index) => {
    const [y, text] = [(index + 0.5) * pitch, tell(work.text)];
    const length = Math.max(3, ((width - 8) * powerOf(work)) / most);
    const extra = widthOf(text, font) > width ? font / 2 : 0;
    return [
      label(tell(method), [4, y - font - 2 - 2 * extra], { class: "from-left", "font-size": font }),
      ...block([[text, "strong"]], [4, y - extra], width - 8, font),
      svg("rect", { class: `bar ${id}`, x: 4, y: y + font * 0.7, width: length, height: font / 2 }),
    ];
  });
  return [...rows, label(say("figure.log_scale"), [4, height - 9], { class: "faint from-left" })];
}

/** All four curves, to the end of the steepest. @type {Chart} */
export function growthChart(lesson, room) {
  const works = [...lesson.growth.flatMap(({ points }) => points), ...lesson.costs];
  const top = Math.ceil(Math.max(...works.map(({ work }) => powerOf(work))));
  return curves(lesson, room, top, ["whole", "split"]);
}

/** The same, close to where pruning and Hopcroft–Karp cross. @type {Chart} */
export const crossingChart = (lesson, room) =>
  curves(lesson, room, CLOSE_UP, ["pruned", "matching"]);

/**
 * @param {Lesson} lesson
 * @param {Room} room
 * @param {number} topPower
 * @param {string[]} named The curves whose last points the caption speaks of.
 */
function curves({ growth, costs, rows, cols }, { width, height }, topPower, named) {
  const [left, right, top, bottom] = [38, width - 12, 28, height - 20];
  const lastSize = Math.max(...growth.flatMap(({ points }) => points.map(({ size }) => size)));
  /** @type {(size: number, power: number) => number[]} */
  const at = (size, power) => [
    left + ((right - left) * size) / lastSize,
    bottom - ((bottom - top) * power) / topPower,
  ];
  const every = Math.ceil((topPower * 26) / (bottom - top));
  const grid = range(Math.floor(topPower / every) + 1).flatMap((index) => {
    const [power, y] = [index * every, at(0, index * every)[1]];
    const tick = label("10", [left - 5, y], { class: "faint from-right", "font-size": 11 });
    tick.append(svg("tspan", { dy: -4, "font-size": MIN_FONT }, String(power)));
    return [svg("line", { class: "grid", x1: left, x2: right, y1: y, y2: y }), tick];
  });
  const sizes = range(lastSize / 8 + 1).map((index) =>
    label(index ? String(8 * index) : "N", [at(8 * index, 0)[0], bottom + 12], { class: "faint" }),
  );

  const place = placer();
  // A board that is not square stands where a square one of as many cells would.
  const yours = costs.map(({ id, work }, index) => {
    const spot = at(Math.sqrt(rows * cols), Math.min(topPower, powerOf(work)));
    const isExact = work.exact && powerOf(work) <= topPower;
    // Each is smaller than the one before, so that one on top of another hides none.
    const scale = 1.5 - 0.25 * index;
    return svg("path", {
      class: `yours ${id} ${isExact ? "" : "beyond"}`,
      d: isExact ? "M0-6l6 6-6 6-6-6z" : "M0-7l6 11h-12z",
      transform: `${moveTo(place([spot], [MARKER * scale, MARKER * scale]))} scale(${scale})`,
    });
  });

  const lines = growth.flatMap(({ id, points }) => {
    const within = points.filter(({ work }) => powerOf(work) <= topPower);
    const places = within.map(({ size, work }) => at(size, powerOf(work)));
    const [last, next] = [within[within.length - 1], points[within.length]];
    const line = [...places];
    if (next) {
      const share = (topPower - powerOf(last.work)) / (powerOf(next.work) - powerOf(last.work));
      line.push(at(last.size + share * (next.size - last.size), topPower));
    }
    const look = { class: `curve ${id}`, points: line.join(" ") };
    const dots = places.map((spot, index) => point(id, place([spot], [8, 8]), within[index].work));
    return [svg("polyline", look), ...dots];
  });

  // The labels come last, and make way for all the markers. A line joins each to its point.
  const notes = growth.flatMap(({ id, points }) => {
    const last = points.filter(({ work }) => powerOf(work) <= topPower).at(-1);
    if (!last || !named.includes(id)) return [];
    const [[x, y], isAtEdge] = [at(last.size, powerOf(last.work)), last.size === lastSize];
    /** @type {[string, string][]} */
    const texts = [[tell(last.work.text), `strong ${id}`]];
    if (!isAtEdge) texts.push([say("figure.counted_until", { size: last.size }), "faint"]);
    const long = Math.max(...texts.map(([text]) => widthOf(text, 11)));
    const asides = isAtEdge ? [-long] : [10, 24, 38, 52, 66];
    const spots = range(24).flatMap((turn) =>
      asides.map((across) => [
        Math.min(x + across, width - long) + long / 2,
        clamp(y + (isAtEdge ? 14 : 8) + (turn % 2 ? 4 * turn + 4 : -4 * turn), top, bottom - 16),
      ]),
    );
    const [middle, level] = place(spots, [long, 16 * texts.length]);
    const [x2, y2] = [clamp(x, middle - long / 2 - 2, middle), level - 7.5 * (texts.length - 1)];
    const leader = svg("line", { class: `leader ${id}`, x1: x, y1: y, x2, y2 });
    return [
      ...(isAtEdge ? [] : [leader]),
      ...block(texts, [middle - long / 2, level], Infinity, 11),
    ];
  });
  const [pruned, matching] = growth.slice(-2).map(({ points }) => points);
  const wins = pruned.filter(({ work }, index) => powerOf(work) < powerOf(matching[index].work));
  const [x] = at(wins[wins.length - 1].size, 0);
  const crossing = svg("line", { class: "crossing", x1: x, x2: x, y1: top, y2: bottom });
  if (named.includes("pruned")) grid.push(crossing);
  const title = label(say("figure.log_scale"), [4, 8], { class: "faint from-left" });
  return [title, ...grid, ...sizes, ...lines, ...yours, ...notes];
}

/** @type {(id: string, place: number[], work: Amount) => SVGElement} */
function point(id, place, { exact }) {
  const look = { class: `point ${id} ${exact ? "" : "beyond"}`, transform: moveTo(place) };
  if (exact) return svg("circle", { ...look, r: 3 });
  return svg("path", { ...look, d: "M0-7l6 11h-12z" });
}
