// The keyboard, and the timer that plays the lesson.

/** @import { Language } from "./model.js" */

/**
 * @typedef {{mode: () => string, step: (by: number) => void, play: () => void,
 *   travel: (direction: "undo" | "redo") => void,
 *   moveFocus: (from: HTMLElement, step: number[]) => void}} Commands
 */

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

/** Playing gives a step this long, and more for each character to read. */
const PLAY_MS = 1500;
const PLAY_MS_PER_CHARACTER = { en: 30, ko: 55 };

/**
 * A control keeps its own keys only if the user went to it with the Tab key. One that was clicked
 * has the focus by accident, so there the keys still present the lesson.
 * @param {Commands} commands
 */
export function listenToKeys(commands) {
  let isTabbing = false;
  addEventListener("pointerdown", () => (isTabbing = false), true);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") isTabbing = true;
    if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
    const isPresenting = commands.mode() === "lesson";
    const isOnCell = target instanceof HTMLElement && target.matches(".cell");
    if (event.ctrlKey || event.metaKey) {
      // The code, since a Korean keyboard gives other letters.
      if (!["KeyZ", "KeyY"].includes(event.code) || target.matches("textarea")) return;
      commands.travel(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
    } else if (isOnCell && Object.hasOwn(ARROWS, key) && (isTabbing || !isPresenting)) {
      commands.moveFocus(target, ARROWS[key]);
    } else if (isPresenting && Object.hasOwn(STEPS, key)) {
      isTabbing &&= isOnCell;
      commands.step(STEPS[key]);
    } else if (isPresenting && key === " " && !(isTabbing && target.matches("button"))) {
      if (!event.repeat) commands.play();
      // Firefox would click the button when the key comes up.
      addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    } else return;
    event.preventDefault();
  });
}

export class Player {
  #timer = 0;

  get isPlaying() {
    return this.#timer !== 0;
  }

  /**
   * Calls `next` once there has been time to read the caption.
   * @param {string} caption
   * @param {Language} language
   * @param {() => void} next
   */
  wait(caption, language, next) {
    this.stop();
    this.#timer = setTimeout(next, PLAY_MS + PLAY_MS_PER_CHARACTER[language] * caption.length);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
