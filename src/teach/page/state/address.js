// Writes the browser's address and its history.

const LATER_MS = 500;

/** A change that the browser has not let through yet. */
let owed = { isNewEntry: false, timer: 0 };

/**
 * Browsers allow only so many changes in a few seconds. One that is refused is tried again.
 * @param {string} hash
 * @param {unknown} memo What `history.state` is whenever the user is at this entry.
 * @param {boolean} isNewEntry Whether Back returns to the address before.
 */
export function writeAddress(hash, memo, isNewEntry) {
  const { href } = new URL(hash, location.href);
  const adds = (isNewEntry || owed.isNewEntry) && href !== location.href;
  dropOwedAddress();
  try {
    history[adds ? "pushState" : "replaceState"](memo, "", href);
  } catch {
    // Some refuse by throwing, and others without a word.
  }
  if (href === location.href) return;
  owed = { isNewEntry: adds, timer: setTimeout(writeAddress, LATER_MS, hash, memo, adds) };
}

export function dropOwedAddress() {
  clearTimeout(owed.timer);
  owed = { isNewEntry: false, timer: 0 };
}
