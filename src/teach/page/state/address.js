// The browser's address and its history.

/** Safari allows 100 changes of the address in 30 seconds, which the scrubber would pass. */
const WINDOW_MS = 30_000;
const AT_ONCE = 40;
const LATER_MS = 600;

export class Address {
  /** When the recent changes were made. @type {number[]} */
  #times = [];
  /** @type {{hash: string, isNewEntry: boolean} | null} */
  #waiting = null;
  #timer = 0;

  /** @param {(hash: string) => void} onArrive Called when the user changes the address. */
  constructor(onArrive) {
    addEventListener("popstate", () => (this.#waiting = null));
    addEventListener("hashchange", () => onArrive(location.hash));
  }

  /**
   * @param {string} hash
   * @param {boolean} isNewEntry Whether Back returns to the address before.
   */
  write(hash, isNewEntry) {
    if (isNewEntry) this.#flush();
    this.#waiting = { hash, isNewEntry: isNewEntry || (this.#waiting?.isNewEntry ?? false) };
    this.#times = this.#times.filter((time) => time > performance.now() - WINDOW_MS);
    if (this.#times.length < AT_ONCE) this.#flush();
    else this.#timer ||= setTimeout(() => this.#flush(), LATER_MS);
  }

  #flush() {
    const waiting = this.#waiting;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [null, 0];
    if (!waiting || waiting.hash === location.hash) return;
    this.#times.push(performance.now());
    try {
      history[waiting.isNewEntry ? "pushState" : "replaceState"](null, "", waiting.hash);
    } catch {
      // The browser's limit was reached all the same.
      [this.#waiting, this.#timer] = [waiting, setTimeout(() => this.#flush(), LATER_MS)];
    }
  }
}
