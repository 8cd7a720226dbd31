// The keyboard: it presents the lesson, and it moves the focus within the figures.

import { byId } from "./dom.js";

/** Clickers send PageUp and PageDown. @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * A control keeps its own keys only if the user went to it with the Tab key. One that was clicked
 * has the focus by accident, so there the keys still present the lesson.
 */
export let isTabbing = false;

/** @param {(by: number) => void} step */
export function listenToKeys(step) {
  addEventListener("pointerdown", () => (isTabbing = false), true);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") startTabbing();
    if (event.altKey || !(target instanceof Element)) return;
    const isPresenting = document.body.matches(".lesson");
    const group = target.closest("[data-columns]");
    const presses = key === "Enter" || (key === " " && (isTabbing || !isPresenting));
    if (event.ctrlKey || event.metaKey) {
      // The code, since a Korean keyboard gives other letters.
      if (!["KeyZ", "KeyY"].includes(event.code) || target.matches("textarea, [contenteditable]"))
        return;
      byId(event.code === "KeyY" || event.shiftKey ? "redo" : "undo").click();
    } else if (group && Object.hasOwn(ARROWS, key) && (isTabbing || !isPresenting)) {
      const [stops, [down, across]] = [stopsIn(group), ARROWS[key]];
      const by = down * Number(group.getAttribute("data-columns")) + across;
      stops[stops.findIndex((stop) => stop === target) + by]?.focus();
    } else if (presses && target.matches("[role=button]")) {
      target.dispatchEvent(new Event("click", { bubbles: true }));
    } else if (isPresenting && Object.hasOwn(STEPS, key)) {
      isTabbing &&= group !== null;
      step(STEPS[key]);
    } else if (isPresenting && key === " " && !(presses && target.matches("button"))) {
      if (!event.repeat) byId("play").click();
      // Firefox would click the button when the key comes up.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    } else return;
    event.preventDefault();
  });
}

/** @param {Element} group */
const stopsIn = (group) => /** @type {HTMLElement[]} */ ([...group.querySelectorAll("[tabindex]")]);

/** A group is one stop for the Tab key, where it was left, and the arrows move within it. */
function startTabbing() {
  isTabbing = true;
  for (const stops of [...document.querySelectorAll("[data-columns]")].map(stopsIn)) {
    const focused = stops.find((stop) => stop === document.activeElement);
    const entry = focused ?? stops.find((stop) => stop.tabIndex === 0) ?? stops[0];
    for (const stop of stops) stop.tabIndex = stop === entry ? 0 : -1;
  }
}
