// The graph, which grows out of the board's cells and marks the state of the search.

import { clamp, label, moveTo, pill, pillWidth, set, svg, toggle, widthOf } from "../dom.js";
import { edgesAt, endsOf, nodesOf } from "../model.js";
import { say } from "../words.js";
import { between, layOut } from "./layout.js";

/** @import { Choice, Graph, Lit } from "../model.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Layout, Room } from "./layout.js" */

const MOTION_MS = 900;
/** How far from an edge the pointer may be, in pixels. A bold edge wins within its own width. */
const REACH = 9;
const BOLD_REACH = 4;
/** A graph with more edges is crowded. */
const ROOMY_EDGES = 60;

export class GraphView {
  root = svg("svg", { id: "graph", class: "figure" });
  /** @type {SVGElement[]} */
  #nodes = [];
  /** The edges that have a shape of their own. @type {Map<number, SVGElement>} */
  #edges = new Map();
  /** The plain edges of a crowded graph, which are quicker to draw as one shape. @type {number[]} */
  #bundled = [];
  #bundle = svg("path", { class: "stroke" });
  #litInBundle = svg("g");
  /** The edges that are drawn over the others. @type {Set<number>} */
  #bold = new Set();
  /** What is on the screen now. @type {{scene: Scene, layout: Layout} | null} */
  #shown = null;
  #frame = 0;

  /** Makes the next drawing appear at once, without motion. */
  forget() {
    cancelAnimationFrame(this.#frame);
    this.#shown = null;
  }

  /**
   * Whether these nodes have a place in the figure as it is.
   * @param {number[]} nodes
   */
  shows(nodes) {
    const layout = this.#shown?.layout;
    return layout?.view !== "graph" || nodes.every((node) => layout.shown.has(node));
  }

  /**
   * @param {Scene} scene
   * @param {Room} room
   * @param {number[]} wanted
   */
  draw(scene, room, wanted) {
    const { graph, placement } = scene;
    const [before, layout] = [this.#shown, layOut(scene, room, wanted)];
    const marked = marksOf(scene);
    this.#bold = new Set([...placement, ...scene.path, ...scene.searched]);
    const seen = [...graph.edges.keys()].filter((id) => isSeen(graph, layout, id));
    const bundles = graph.edges.length > ROOMY_EDGES && layout.view === "graph";
    const isBundled = (/** @type {number} */ id) =>
      bundles && !this.#bold.has(id) && !marked.named.has(id);
    this.#bundled = seen.filter(isBundled);
    this.#edges = new Map(
      seen.filter((id) => !isBundled(id)).map((id) => [id, edgeShape(scene, layout, marked, id)]),
    );
    const edges = [...this.#edges.values()];
    const bundle = svg("g", { class: "edge empty", "data-key": "key.edge" }, this.#bundle);
    this.#nodes = graph.nodes.map((_, id) => nodeShape(scene, layout, marked, id));
    const isOnTop = (/** @type {SVGElement} */ edge) => edge.matches(".taken, .path, .named");
    this.root.replaceChildren(
      ...backdrop(layout),
      ...(this.#bundled.length > 0 ? [bundle] : []),
      ...edges.filter((edge) => !isOnTop(edge)),
      ...edges.filter(isOnTop),
      this.#litInBundle,
      ...this.#nodes,
    );
    const counts = {
      nodes: graph.nodes.length,
      edges: graph.edges.length,
      count: placement.length,
    };
    const role = scene.question ? "group" : "img";
    set(this.root, { role, "aria-label": say("figure.graph_label", counts) });
    toggle(this.root, {
      crowded: graph.edges.length > ROOMY_EDGES,
      searching: scene.layers.length + scene.path.length > 0 && scene.cover.length === 0,
    });

    cancelAnimationFrame(this.#frame);
    const isSameLesson = scene.lesson !== null && before?.scene.lesson === scene.lesson;
    const moves = isSameLesson && (before.scene.id !== scene.id || before.scene.graph !== graph);
    if (!moves || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#place(scene, layout);
    } else this.#glide(before.layout, scene, layout);
  }

  /** @param {Lit} lit */
  light({ edge, nodes }) {
    if (!this.#shown) return;
    const [{ graph }, layout] = [this.#shown.scene, this.#shown.layout];
    this.#nodes.forEach((element, id) => {
      const isLit = nodes.includes(id);
      toggle(element, { lit: isLit });
      const isDrawn = isLit || (nodes.length === 0 && element.matches(".named"));
      if (layout.view === "turned") set(element, { display: isDrawn ? "inline" : "none" });
    });
    this.root.querySelectorAll(".guide").forEach((guide, id) => {
      toggle(guide, { lit: nodes.includes(id), named: this.#nodes[id].matches(".named") });
    });
    /** @param {number} id */
    const isLit = (id) => (edge === null ? nodesOf(graph, id).includes(nodes[0]) : id === edge);
    this.#edges.forEach((element, id) => toggle(element, { lit: isLit(id) }));
    const shapes = this.#bundled
      .filter(isLit)
      .map((id) => stretch(newEdge("edge lit"), segmentOf(graph, layout, id)));
    this.#litInBundle.replaceChildren(...shapes);
  }

  /**
   * An edge is too thin to hit, so the nearest one counts.
   * @param {MouseEvent} event
   * @returns {Choice}
   */
  edgeNear({ clientX, clientY }) {
    if (!this.#shown) return {};
    const [{ graph }, layout] = [this.#shown.scene, this.#shown.layout];
    const { left, top } = this.root.getBoundingClientRect();
    let [nearest, least] = [{}, REACH + layout.radius * (1 - layout.spread)];
    for (const edge of [...this.#edges.keys(), ...this.#bundled]) {
      const distance = distanceTo([clientX - left, clientY - top], segmentOf(graph, layout, edge));
      const isOnBold = layout.spread > 0 && this.#bold.has(edge) && distance <= BOLD_REACH;
      const rank = isOnBold ? distance - BOLD_REACH - 1 : distance;
      if (rank < least) [nearest, least] = [{ edge }, rank];
    }
    return nearest;
  }

  /**
   * @param {Layout} now
   * @param {Scene} scene
   * @param {Layout} target
   */
  #glide(now, scene, target) {
    const nodes = scene.graph.nodes.map((node, id) => now.nodes[node.splitFrom ?? id]);
    const isStill = now.view === target.view && String(nodes) === String(target.nodes);
    const started = performance.now();
    const advance = () => {
      const time = isStill ? 1 : Math.min(1, (performance.now() - started) / MOTION_MS);
      this.#place(scene, between({ ...now, nodes }, target, time * time * (3 - 2 * time)));
      if (time < 1) this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  #place(scene, layout) {
    this.#shown = { scene, layout };
    this.#edges.forEach((edge, id) => stretch(edge, segmentOf(scene.graph, layout, id)));
    set(this.#bundle, {
      d: this.#bundled.map((id) => `M${segmentOf(scene.graph, layout, id)}`).join(""),
    });
    // A dot is a line of no length, as wide as the dot.
    this.root.style.setProperty("--dot", `${2 * layout.radius * (1 - layout.spread)}px`);
    layout.nodes.forEach((at, id) => set(this.#nodes[id], { transform: moveTo(at) }));
  }
}

/** @typedef {{taken: Set<number>, named: Set<number>}} Marks */

/**
 * @param {Scene} scene
 * @returns {Marks}
 */
function marksOf({ graph, placement, named, question }) {
  // The edge of a named cell would give the answer away.
  const cells = question?.kind === "edge" ? [] : edgesAt(graph, named.cells);
  return { taken: endsOf(graph, placement), named: new Set([...named.edges, ...cells]) };
}

/**
 * Gives an element each class that holds, and the legend each of their keys.
 * @param {SVGElement} element
 * @param {[string, boolean, string][]} looks
 */
function styled(element, looks) {
  const holding = looks.filter(([, holds]) => holds);
  element.classList.add(...holding.map(([name]) => name));
  return set(element, { "data-key": holding.map(([, , key]) => key).join(" ") });
}

/** @type {(scene: Scene, layout: Layout, marked: Marks, id: number) => SVGElement} */
function nodeShape(scene, { shown, font, height }, marked, id) {
  const { name, side } = scene.graph.nodes[id];
  if (!shown.has(id) && scene.figure !== "turned") return svg("g", { display: "none" });
  const layer = scene.layers.findIndex((nodes) => nodes.includes(id));
  const isNamed = scene.named.nodes.includes(id);
  const node = styled(svg("g", { class: "node" }, ...pill(name, font, height, isNamed && "halo")), [
    ["taken", marked.taken.has(id), "key.used"],
    ["free", !marked.taken.has(id), scene.placement.length > 0 ? "key.free" : ""],
    ["reached", layer >= 0, "key.layer"],
    ["dead-end", scene.dead_ends.includes(id), "key.dead_end"],
    ["cover", scene.cover.includes(id), "key.cover"],
    ["split", scene.split.includes(id), "key.split"],
    ["named", isNamed, "key.named"],
  ]);
  if (!shown.has(id)) return set(node, { display: "none", "data-key": "" });
  const [half, outward] = [pillWidth(name, font, height) / 2, side ? 1 : -1];
  if (node.matches(".dead-end")) {
    const transform = moveTo([-outward * (half + 9), 0]);
    node.append(svg("path", { class: "cross", d: "M-5-5L5 5M-5 5L5-5", transform }));
  }
  if (layer >= 0) {
    const size = height > 24 ? 16 : font;
    const x = outward * (half + 5 + widthOf(String(layer), size) / 2);
    node.append(label(String(layer), [x, 0], { class: "layer", "font-size": size }));
  }
  if (scene.question?.kind === "edge" || scene.question?.kind === "cover") {
    set(node, { tabindex: -1, role: "button", "aria-label": name });
  }
  return set(node, { "data-choice": JSON.stringify({ node: id }) });
}

/** @type {(graph: Graph, layout: Layout, id: number) => boolean} */
function isSeen({ edges, squares }, { view, shown }, id) {
  const { cell, left, right } = edges[id];
  const hasEnds = view !== "graph" || (shown.has(left) && shown.has(right));
  return hasEnds && squares[cell[0]][cell[1]] === ".";
}

/** @param {string} look */
const newEdge = (look) =>
  svg("g", { class: look }, svg("line", { class: "halo" }), svg("line", { class: "stroke" }));

/** @type {(edge: SVGElement, segment: number[]) => SVGElement} */
function stretch(edge, [x1, y1, x2, y2]) {
  for (const line of edge.children) set(line, { x1, y1, x2, y2 });
  return edge;
}

/** @type {(scene: Scene, layout: Layout, marked: Marks, id: number) => SVGElement} */
function edgeShape({ graph, placement, path, searched, layers }, layout, marked, id) {
  const [{ left }, isGraph] = [graph.edges[id], layout.view === "graph"];
  const [isTaken, isOnPath] = [placement.includes(id), path.includes(id)];
  const isSearched = path.length === 0 && searched.includes(id);
  return styled(newEdge("edge"), [
    ["empty", !isTaken && !isOnPath && !isSearched, isGraph ? "key.edge" : ""],
    ["taken", isTaken, isGraph ? "key.taken" : ""],
    ["path", isOnPath, "key.path"],
    ["searched", isSearched, "key.searched"],
    ["back", isTaken && path.length === 0 && layers.some((nodes) => nodes.includes(left)), ""],
    ["named", marked.named.has(id), "key.named"],
  ]);
}

/**
 * What stands behind the edges.
 * @param {Layout} layout
 */
function backdrop({ guides, walls, headings }) {
  return [
    ...guides.map(([x1, y1, x2, y2]) => svg("line", { class: "guide", x1, y1, x2, y2 })),
    ...walls.map(([x, y, width]) => {
      const box = { x: x - width / 2, y: y - width / 2, width, height: width };
      return svg("rect", { class: "block", "data-key": "key.wall", ...box });
    }),
    ...headings.map(({ at, text, key = "", count = 0, font = 12 }) =>
      label(text ?? say(key, { count }), at, { class: "faint", "font-size": font }),
    ),
  ];
}

/** @type {(graph: Graph, layout: Layout, id: number) => number[]} */
function segmentOf(graph, { nodes, dots, spread }, id) {
  return nodesOf(graph, id).flatMap((node) =>
    dots[id].map((dot, axis) => dot + (nodes[node][axis] - dot) * spread),
  );
}

/** @type {(point: number[], segment: number[]) => number} */
function distanceTo([x, y], [x1, y1, x2, y2]) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - x1 - along * dx, y - y1 - along * dy);
}
