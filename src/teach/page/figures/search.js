// A backtracker at work: its two tables of lines in use, and its search tree.

import { clamp, set, svg, toggle } from "../dom.js";
import { cellName, endsOf } from "../model.js";
import { say } from "../words.js";
import { MIN_FONT, choosable, label, moveTo, pill, widthOf } from "./labels.js";

/** @import { Branch } from "../model.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Room } from "./layout.js" */

const ENTRY_ROW = 25;
const MAX_LEVEL = 64;
/** @type {Record<string, string>} */
const CALL_KEYS = { take: "key.call_take", skip: "key.call_skip", untried: "key.call_untried" };

/** @type {(scene: Scene, room: Room) => SVGElement[]} */
export function searchShapes(scene, room) {
  const ids = [...scene.graph.nodes.keys()];
  if (scene.figure === "tree") return treeShapes(scene, room, 0);
  if (scene.figure === "search") {
    return [...tables(scene, ids, room.width, 0), ...treeShapes(scene, room, 2 * ENTRY_ROW + 6)];
  }
  return ["figure.even", "figure.odd"].flatMap((key, part) => {
    const top = room.height * (0.3 + 0.4 * part) - ENTRY_ROW;
    const own = ids.filter((id) => scene.graph.nodes[id].part === part);
    const heading = label(say(key), [room.width / 2, top - 10], { "font-size": 14 });
    return own.length > 0 ? [heading, ...tables(scene, own, room.width, top + 4)] : [];
  });
}

/**
 * The scene's placement is that of the call pointed at.
 * @type {(root: Element, scene: Scene, litNodes: number[], litBranch?: number) => void}
 */
export function lightSearch(root, { graph, placement }, litNodes, litBranch) {
  const used = endsOf(graph, placement);
  for (const shape of root.querySelectorAll("[data-choice]")) {
    const { node, branch = -1 } = JSON.parse(shape.getAttribute("data-choice") ?? "");
    toggle(shape, { taken: used.has(node), lit: litNodes.includes(node) || branch === litBranch });
  }
}

/**
 * A row for each table. Of a long one, the entries around the named ones are shown.
 * @type {(scene: Scene, ids: number[], width: number, top: number) => SVGElement[]}
 */
function tables({ graph, named, placement }, ids, width, top) {
  const [font, used] = [width < 480 ? MIN_FONT : 12, endsOf(graph, placement)];
  const about = [...named.nodes, ...[...used].reverse()];
  return [0, 1].flatMap((side) => {
    const all = ids.filter((id) => graph.nodes[id].side === side);
    const least = Math.max(...all.map((id) => widthOf(graph.nodes[id].name, font))) + 9;
    const fitting = all.length * least <= width ? all.length : Math.floor((width - 28) / least);
    const middle = all.indexOf(about.find((id) => all.includes(id)) ?? all[0]);
    const first = clamp(middle - Math.floor(fitting / 2), 0, all.length - fitting);
    const pitch = fitting < all.length ? least : Math.min(least + 8, width / fitting);
    /** @param {number} index */
    const at = (index) => [
      width / 2 + (index - (fitting - 1) / 2) * pitch,
      top + (side + 0.5) * ENTRY_ROW,
    ];
    const entries = all.slice(first, first + fitting).map((node, index) => {
      const isNamed = named.nodes.includes(node);
      const look = { class: "node", transform: moveTo(at(index)), ...choosable({ node }) };
      const shapes = pill(graph.nodes[node].name, font, 20, isNamed && "halo", pitch - 2);
      return toggle(svg("g", look, ...shapes), { named: isNamed, taken: used.has(node) });
    });
    const dots = [first > 0 && -0.75, first + fitting < all.length && fitting - 0.25];
    return [...entries, ...dots.flatMap((index) => (index === false ? [] : label("…", at(index))))];
  });
}

/** @type {(scene: Scene, room: Room, top: number) => SVGElement[]} */
function treeShapes({ graph, tree }, room, top) {
  const { points, pitch, level, font } = placeTree(tree, room, top);
  const height = clamp(level - 8, 15, font + 12);
  const links = tree.flatMap(({ parent, folded, choice }, index) => {
    if (parent === null) return [];
    const [[x1, y1], [x2, y2]] = [points[parent], points[index]];
    const line = svg("line", { class: `link ${choice}`, x1, y1, x2, y2 });
    if (folded === 0) return [line];
    const text = say("figure.folded", { count: folded });
    const at = [(x1 + x2) / 2 + 8, (y1 + y2) / 2];
    const look = { class: "faint from-left", "font-size": MIN_FONT + 1 };
    return [set(line, { class: "link folded" }), label(text, at, look)];
  });
  const longest = say("figure.skip", { cell: graph.squares.length > 10 ? "(00, 00)" : "(0, 0)" });
  const calls = tree.map(({ choice, edge, placement, is_leaf, is_current, cut }, branch) => {
    let name = say(choice === "start" ? "figure.start" : "figure.pass");
    if (edge !== null) {
      const cell = cellName(graph.edges[edge].cell);
      const words = say(choice === "take" ? "figure.take" : "figure.skip", { cell });
      name = widthOf(longest, font) + 12 <= pitch ? words : cell;
    }
    let note = is_leaf ? say("figure.leaf", { count: placement.length }) : "";
    if (cut) note = say("figure.cut", { sum: cut });
    const look = {
      class: `call ${choice}`,
      transform: moveTo(points[branch]),
      tabindex: -1,
      role: "img",
      "aria-label": `${name} ${CALL_KEYS[choice] ? say(CALL_KEYS[choice]) : ""} ${note}`,
      ...choosable({ branch }),
    };
    const noteLook = { class: cut ? "note cut" : "note", "font-size": Math.min(font, 12) };
    const below = note && label(note, [0, height / 2 + 10], noteLook);
    return svg("g", look, ...pill(name, font, height, is_current && "here"), below);
  });
  return [...links, ...calls];
}

/**
 * Each end of the tree gets a column, and a call stands over the middle of those below it.
 * @param {Branch[]} tree
 * @param {Room} room
 * @param {number} top
 */
function placeTree(tree, { width, height }, top) {
  /** @type {number[][]} */
  const places = [];
  let ends = 0;
  /** @type {(index: number, depth: number) => number} */
  const place = (index, depth) => {
    const children = [...tree.keys()].filter((child) => tree[child].parent === index);
    const columns = children.map((child) => place(child, depth + (tree[child].folded ? 1.35 : 1)));
    const column = children.length ? (columns[0] + columns[columns.length - 1]) / 2 : ends++;
    places[index] = [column, depth];
    return column;
  };
  place(0, 0);
  const depth = Math.max(...places.map(([, depth]) => depth));
  const pitch = Math.min(150, (width - 16) / ends);
  const level = Math.min(MAX_LEVEL, (height - top - 46) / depth);
  const points = places.map(([column, depth]) => [
    width / 2 + (column - (ends - 1) / 2) * pitch,
    top + 16 + depth * level,
  ]);
  return { points, pitch, level, font: clamp(Math.min(pitch / 5.6, level / 2.6), MIN_FONT, 14) };
}
