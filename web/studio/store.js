// What outlives a reload.

import { find } from "./dom.js";

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`hapax-studio:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`hapax-studio:${key}`, JSON.stringify(value));
  } catch {
    find("#notice").textContent = "This browser's storage is full or blocked, so a reload may lose your work. Download what you want to keep.";
    find("#notice").hidden = false;
  }
}
