// Text in a figure: its size, its box and its place.

import { svg } from "../dom.js";

/** @import { Attributes } from "../dom.js" */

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

/** Tells the stage what a shape stands for. @param {object} choice */
export const choosable = (choice) => ({ "data-choice": JSON.stringify(choice) });

/** @param {number[]} point */
export const moveTo = ([x, y]) => `translate(${x} ${y})`;
