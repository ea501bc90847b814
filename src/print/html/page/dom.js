// The page's data and words, and small helpers for its elements.

/** @import { Data } from "./types.js" */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function byId(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/** @type {Data} */
export const data = JSON.parse(byId("data").textContent ?? "");

/**
 * A phrase in the page's language, with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} blanks
 */
export function phrase(key, blanks = {}) {
  return data.words[key].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A button that is off stays in the tab order, so that the keyboard does not lose its place.
 * @param {string} id
 * @param {boolean} isOn
 */
export function enable(id, isOn) {
  byId(id).setAttribute("aria-disabled", String(!isOn));
}

/**
 * @param {string} id
 * @param {boolean} isPressed
 */
export function press(id, isPressed) {
  byId(id).setAttribute("aria-pressed", String(isPressed));
}

/**
 * @param {Record<string, () => void>} actions By the id of each button.
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function onClicks(actions, signal) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action, { signal });
}

/**
 * Whether a key is meant for a control that has keys of its own.
 * @param {KeyboardEvent} event
 */
export function isForControl({ target, key }) {
  const controls = key === " " || key === "Enter" ? "select, input, button, a, summary" : "select, input, #ticks *";
  return target instanceof Element && target.matches(controls);
}
