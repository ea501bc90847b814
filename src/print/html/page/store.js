// What outlives a reload. Where storage is blocked, full or damaged, the page works on without it.

/** @type {Map<string, string>} */
const remembered = new Map();

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(remembered.get(key) ?? localStorage.getItem(`hapax:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  remembered.set(key, text);
  try {
    localStorage.setItem(`hapax:${key}`, text);
  } catch {
    // It then lasts as long as the page.
  }
}
