// What outlasts a reload. A browser may refuse storage, and then a seat lasts as long as the page.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) || undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The game goes on without it.
  }
}
