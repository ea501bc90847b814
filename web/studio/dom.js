// Small helpers for the page's elements and forms.

/** @import { Values } from "./types.js" */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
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
 * @param {string} text
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export function button(text, action, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", action);
  return made;
}

/** @param {Record<string, () => unknown>} actions By the selector of each button. */
export function onClicks(actions) {
  for (const [selector, action] of Object.entries(actions)) find(selector).addEventListener("click", action);
}

/** @param {string} selector */
export function copyOf(selector) {
  return document.importNode(/** @type {HTMLTemplateElement} */ (find(selector)).content, true);
}

/** @type {(within: ParentNode) => HTMLInputElement[]} */
const fieldsOf = (within) => /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll("[name]")]);
/** @type {(field: HTMLInputElement) => boolean} */
const isChoice = (field) => field.type === "checkbox" || field.type === "radio";

/**
 * @param {ParentNode} within
 * @returns {Values}
 */
export function valuesOf(within) {
  const filled = fieldsOf(within).filter((field) => (isChoice(field) ? field.checked : field.value.trim()));
  return Object.fromEntries(filled.map(({ name, type, value }) => [name, type === "checkbox" ? "true" : value]));
}

/**
 * @param {ParentNode} within
 * @param {Values} values
 */
export function fill(within, values) {
  for (const field of fieldsOf(within)) {
    if (isChoice(field)) field.checked = values[field.name] === (field.type === "checkbox" ? "true" : field.value);
    else field.value = values[field.name] ?? "";
  }
}

/**
 * Takes the files that are chosen with an input, or dropped anywhere on its job.
 * @param {string} selector
 * @param {(files: File[]) => unknown} take
 */
export function onFiles(selector, take) {
  const input = /** @type {HTMLInputElement} */ (find(selector));
  const job = /** @type {HTMLElement} */ (input.closest(".job"));
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  });
  job.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    job.classList.add("dragging");
  });
  job.addEventListener("dragleave", () => job.classList.remove("dragging"));
  job.addEventListener("drop", (event) => {
    job.classList.remove("dragging");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/**
 * Shows what has been made in an image or a frame.
 * @template {HTMLImageElement | HTMLIFrameElement} T
 * @param {T} target
 * @param {string | Uint8Array} data
 * @param {string} type
 */
export function show(target, data, type, fragment = "") {
  target.src = addressOf(data, type) + fragment;
  if (target instanceof HTMLImageElement) target.addEventListener("load", () => URL.revokeObjectURL(target.src), { once: true });
  return target;
}

/**
 * @param {string} name
 * @param {string | Uint8Array} data
 */
export function download(name, data) {
  const href = addressOf(data, "application/octet-stream");
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(data: string | Uint8Array, type: string) => string} */
const addressOf = (data, type) => URL.createObjectURL(new Blob([/** @type {BlobPart} */ (data)], { type }));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown[]} records */
export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
