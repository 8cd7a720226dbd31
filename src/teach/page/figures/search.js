// A backtracker at work: its two tables of lines in use, and its search tree.

import { MIN_FONT, clamp, label, moveTo, pill, set, svg, toggle, widthOf } from "../dom.js";
import { NOTHING, cellName, endsOf } from "../model.js";

/** @import { Branch, Pointed } from "../model.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Say } from "../words.js" */
/** @import { Room } from "./layout.js" */

const ENTRY_ROW = 25;
const MAX_LEVEL = 64;
/** @type {Record<string, string>} */
const CALL_KEYS = { take: "key.call_take", skip: "key.call_skip", untried: "key.call_untried" };

export class SearchView {
  root = svg("svg", { id: "search", class: "figure", role: "group" });
  /** @type {Map<number, SVGElement>} */
  #entries = new Map();
  /** @type {SVGElement[]} */
  #calls = [];
  #onPoint;

  /** @param {(pointed: Pointed) => void} onPoint */
  constructor(onPoint) {
    this.#onPoint = onPoint;
  }

  /**
   * @param {Scene} scene
   * @param {Room} room
   * @param {Say} say
   */
  draw(scene, room, say) {
    const ids = [...scene.graph.nodes.keys()];
    [this.#entries, this.#calls] = [new Map(), []];
    const shapes = [];
    if (scene.figure === "colors") {
      ["figure.even", "figure.odd"].forEach((key, part) => {
        const top = room.height * (0.3 + 0.4 * part) - ENTRY_ROW;
        const own = ids.filter((id) => scene.graph.nodes[id].part === part);
        if (own.length === 0) return;
        shapes.push(label(say(key), [room.width / 2, top - 10], { "font-size": 14 }));
        shapes.push(...this.#tables(scene, own, room.width, top + 4));
      });
    } else {
      const top = scene.figure === "search" ? 2 * ENTRY_ROW + 6 : 0;
      if (top > 0) shapes.push(...this.#tables(scene, ids, room.width, 0));
      shapes.push(...this.#tree(scene, room, top, say));
    }
    set(this.root, { ...room }).replaceChildren(...shapes);
    this.light(scene, NOTHING);
  }

  /**
   * @param {Scene} scene Its placement is that of the call pointed at.
   * @param {Pointed} pointed
   */
  light({ graph, placement }, { nodes, branch }) {
    const used = endsOf(graph, placement);
    for (const [id, entry] of this.#entries) {
      toggle(entry, { taken: used.has(id), lit: nodes.includes(id) });
      const keys = [used.has(id) && "key.used", entry.matches(".named") && "key.named"];
      set(entry, { "data-key": keys.filter(Boolean).join(" ") });
    }
    this.#calls.forEach((call, index) => toggle(call, { lit: index === branch }));
  }

  /**
   * A row for each table. Of a long one, the entries around the named ones are shown.
   * @param {Scene} scene
   * @param {number[]} ids
   * @param {number} width
   * @param {number} top
   */
  #tables({ graph, named, placement }, ids, width, top) {
    const font = width < 480 ? MIN_FONT : 12;
    const about = [...named.nodes, ...[...endsOf(graph, placement)].reverse()];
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
      const entries = all.slice(first, first + fitting).map((id, index) => {
        const box = { x: 1 - pitch / 2, y: -10, width: pitch - 2, height: 20, rx: 3 };
        const name = label(graph.nodes[id].name, [0, 0], { "font-size": font });
        const entry = svg(
          "g",
          { class: "node", transform: moveTo(at(index)) },
          svg("rect", box),
          name,
        );
        if (named.nodes.includes(id)) {
          entry.classList.add("named");
          entry.prepend(svg("rect", { ...box, class: "halo" }));
        }
        this.#entries.set(id, entry);
        return this.#pointable(entry, { edge: null, nodes: [id] });
      });
      const dots = [first > 0 && -0.75, first + fitting < all.length && fitting - 0.25];
      return [
        ...entries,
        ...dots.flatMap((index) => (index === false ? [] : label("…", at(index)))),
      ];
    });
  }

  /**
   * @param {Scene} scene
   * @param {Room} room
   * @param {number} top
   * @param {Say} say
   */
  #tree({ graph, tree }, room, top, say) {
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
      return [set(line, { class: "link folded", "data-key": "key.folded" }), label(text, at, look)];
    });
    const longest = say("figure.skip", { cell: graph.squares.length > 10 ? "(00, 00)" : "(0, 0)" });
    this.#calls = tree.map((branch, index) => {
      const { choice, edge, placement, is_leaf, is_current, cut } = branch;
      let name = say(choice === "start" ? "figure.start" : "figure.pass");
      if (edge !== null) {
        const cell = cellName(graph.edges[edge].cell);
        const words = say(choice === "take" ? "figure.take" : "figure.skip", { cell });
        name = widthOf(longest, font) + 12 <= pitch ? words : cell;
      }
      const keys = [CALL_KEYS[choice], is_current && "key.call_current"].filter(Boolean);
      const look = {
        class: `call ${choice}`,
        transform: moveTo(points[index]),
        "data-key": keys.join(" "),
      };
      const call = svg("g", look, ...pill(name, font, height));
      if (is_current) call.prepend(set(pill(name, font, height)[0], { class: "here" }));
      let note = is_leaf ? say("figure.leaf", { count: placement.length }) : "";
      if (cut) note = say("figure.cut", { sum: cut });
      const noteLook = { class: cut ? "note cut" : "note", "font-size": Math.min(font, 12) };
      if (note) call.append(label(note, [0, height / 2 + 10], noteLook));
      const kind = CALL_KEYS[choice] ? say(CALL_KEYS[choice]) : "";
      set(call, { tabindex: 0, role: "img", "aria-label": `${name} ${kind} ${note}` });
      return this.#pointable(call, { ...NOTHING, branch: index });
    });
    return [...links, ...this.#calls];
  }

  /**
   * @param {SVGElement} element
   * @param {Pointed} pointed
   */
  #pointable(element, pointed) {
    for (const type of ["pointerenter", "focus"]) {
      element.addEventListener(type, () => this.#onPoint(pointed));
    }
    element.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") this.#onPoint(NOTHING);
    });
    return element;
  }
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
