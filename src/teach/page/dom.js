// Small helpers for the document. Text only ever enters it as text nodes.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const name in attributes) {
    const value = String(attributes[name]);
    // Even an unchanged attribute can make the browser restyle all that is inside.
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}

/**
 * @template {Element} T
 * @param {(tag: string) => T} create
 * @returns {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => T}
 */
function builder(create) {
  return (tag, attributes = {}, ...children) => {
    const element = set(create(tag), attributes);
    element.append(...children);
    return element;
  };
}

export const html = builder((tag) => document.createElement(tag));
export const svg = builder((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/** Not by `disabled`, which drops the keyboard's focus. @param {Record<string, unknown>} buttons */
export function enable(buttons) {
  for (const [id, isOn] of Object.entries(buttons)) set(byId(id), { "aria-disabled": !isOn });
}

/** @param {Record<string, (event: Event) => unknown>} actions By the id of their button. */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = (event) => void (byId(id).matches("[aria-disabled=true]") || action(event));
  }
}

/**
 * @param {Element} element
 * @param {Record<string, boolean>} classes
 */
export function toggle(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
}

/**
 * Writes text, unless it is there already, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** No label in a figure is smaller than this, in pixels. */
export const MIN_FONT = 10;

/**
 * A label in a figure, centered on its point unless its class says otherwise.
 * @param {string} text
 * @param {number[]} point
 * @param {Attributes} attributes
 */
export const label = (text, [x, y], attributes = {}) =>
  svg("text", { x, y, dy: "0.35em", "font-size": 12, ...attributes }, text);

/**
 * Enough room for a label, in the widest of the usual fonts.
 * @param {string} text
 * @param {number} font
 */
export const widthOf = (text, font) =>
  [...text].reduce((sum, c) => sum + (/[ ,()′-]/.test(c) ? 0.42 : c > "ㄱ" ? 1 : 0.72), 0) * font;

/** @type {(name: string, font: number, height: number) => number} */
export const pillWidth = (name, font, height) => Math.max(height, widthOf(name, font) + 8);

/**
 * A rounded box with a name in it, around the origin.
 * @param {string} name
 * @param {number} font
 * @param {number} height
 * @param {string | false} halo The class of a second box, which shows around the first.
 */
export function pill(name, font, height, halo = false, width = pillWidth(name, font, height)) {
  const box = { x: -width / 2, y: -height / 2, width, height, rx: height / 2 };
  const behind = halo ? [svg("rect", { ...box, class: halo })] : [];
  return [...behind, svg("rect", box), label(name, [0, 0], { "font-size": font })];
}

/**
 * Keeps labels apart. Each is centered on the first of its spots where it covers no earlier one.
 * @returns {(spots: number[][], size: number[]) => number[]}
 */
export function placer() {
  /** @type {{at: number[], size: number[]}[]} */
  const placed = [];
  return (spots, size) => {
    /** @param {number[]} spot */
    const isFree = (spot) =>
      placed.every((other) =>
        spot.some((at, axis) => 2 * Math.abs(at - other.at[axis]) >= size[axis] + other.size[axis]),
      );
    const at = spots.find(isFree) ?? spots[0];
    placed.push({ at, size });
    return at;
  };
}

/** @param {number[]} point */
export const moveTo = ([x, y]) => `translate(${x} ${y})`;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/**
 * Hands the user a file.
 * @param {string} name
 * @param {string} type
 * @param {string} content
 */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
