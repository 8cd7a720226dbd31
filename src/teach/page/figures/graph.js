// The graph, which grows out of the board's cells and marks the state of the search.

import { clamp, set, svg, toggle } from "../dom.js";
import { edgesAt, endsOf, nodesOf } from "../model.js";
import { say } from "../words.js";
import { choosable, label, moveTo, pill, pillWidth, widthOf } from "./labels.js";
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
    // The edge of a named cell would give the answer away.
    const cells = scene.question?.kind === "edge" ? [] : scene.named.cells;
    const named = new Set([...scene.named.edges, ...edgesAt(graph, cells)]);
    this.#bold = new Set([...placement, ...scene.path, ...scene.searched]);
    const seen = [...graph.edges.keys()].filter((id) => isSeen(graph, layout, id));
    const [columns, crowded] = [layout.view === "graph", graph.edges.length > ROOMY_EDGES];
    const isBundled = (/** @type {number} */ id) =>
      columns && crowded && !this.#bold.has(id) && !named.has(id);
    this.#bundled = seen.filter(isBundled);
    this.#edges = new Map(
      seen.filter((id) => !isBundled(id)).map((id) => [id, edgeShape(scene, id, named.has(id))]),
    );
    const edges = [...this.#edges.values()];
    const bundle = svg("g", { class: "edge" }, this.#bundle);
    const taken = endsOf(graph, placement);
    this.#nodes = graph.nodes.map((_, id) => nodeShape(scene, layout, id, taken.has(id)));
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
      nodes: this.#nodes.length,
      edges: graph.edges.length,
      count: placement.length,
    };
    const role = scene.question ? "group" : "img";
    set(this.root, { role, "aria-label": say("figure.graph_label", counts) });
    const searching = scene.layers.length + scene.path.length > 0 && scene.cover.length === 0;
    toggle(this.root, { columns, crowded, searching });

    cancelAnimationFrame(this.#frame);
    const isSameLesson = scene.lesson !== null && before?.scene.lesson === scene.lesson;
    const moves = isSameLesson && (before.scene.id !== scene.id || before.scene.graph !== graph);
    if (!moves || matchMedia("(prefers-reduced-motion)").matches) this.#place(scene, layout);
    else this.#glide(before.layout, scene, layout);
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
    if (layout.view === "turned") this.#clearHeadings(layout);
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

  /** Leaves out the headings that a node would cover in part. @param {Layout} layout */
  #clearHeadings({ headings, nodes }) {
    const tags = nodes.filter((_, id) => this.#nodes[id].getAttribute("display") !== "none");
    this.root.querySelectorAll(":scope > text").forEach((text, at) => {
      const [x, y] = headings[at].at;
      const isCovered = tags.some((tag) => Math.abs(tag[0] - x) < 34 && Math.abs(tag[1] - y) < 18);
      set(text, { display: isCovered ? "none" : "inline" });
    });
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
    if (layout.view === "turned") this.#clearHeadings(layout);
  }
}

/** @type {(scene: Scene, layout: Layout, id: number, taken: boolean) => SVGElement} */
function nodeShape(scene, { shown, font, height }, id, taken) {
  const { name, side } = scene.graph.nodes[id];
  if (!shown.has(id) && scene.figure !== "turned") return svg("g", { display: "none" });
  const layer = scene.layers.findIndex((nodes) => nodes.includes(id));
  const isNamed = scene.named.nodes.includes(id);
  const node = toggle(svg("g", { class: "node" }, ...pill(name, font, height, isNamed && "halo")), {
    taken,
    free: !taken && scene.placement.length > 0,
    reached: layer >= 0,
    cover: scene.cover.includes(id),
    split: scene.split.includes(id),
    named: isNamed,
  });
  if (!shown.has(id)) return set(node, { display: "none" });
  const [half, outward] = [pillWidth(name, font, height) / 2, side ? 1 : -1];
  if (scene.dead_ends.includes(id)) {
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
  return set(node, choosable({ node: id }));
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

/** @type {(scene: Scene, id: number, named: boolean) => SVGElement} */
function edgeShape({ graph, placement, path, searched, layers }, id, named) {
  const [taken, isSearching] = [placement.includes(id), path.length === 0];
  return toggle(newEdge("edge"), {
    taken,
    path: path.includes(id),
    searched: isSearching && searched.includes(id),
    back: isSearching && taken && layers.some((nodes) => nodes.includes(graph.edges[id].left)),
    named,
  });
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
      return svg("rect", { class: "block", ...box });
    }),
    ...headings.map(({ at, text, font }) => label(text, at, { class: "faint", "font-size": font })),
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
