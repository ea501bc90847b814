// What outlives a reload. Where storage is blocked, full or damaged, the page works on without it.

/** What could not be stored. It lasts as long as the page. @type {Map<string, string>} */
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
  try {
    localStorage.setItem(`hapax:${key}`, text);
    remembered.delete(key);
  } catch {
    remembered.set(key, text);
  }
}
