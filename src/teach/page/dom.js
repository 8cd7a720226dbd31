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

/** @type {<T extends Element>(element: T, classes: Record<string, boolean>) => T} */
export function toggle(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
  return element;
}

/**
 * Writes text, unless it is there already, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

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
