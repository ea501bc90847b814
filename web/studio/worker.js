// Does the tasks that a `Background` sends, away from the page.

import { init } from "./hapax/index.js";
import { tasks } from "./tasks.js";

/** @param {{ module: WebAssembly.Module, name: keyof typeof tasks, args: unknown[] }} request */
async function answer({ module, name, args }) {
  try {
    await init(module);
    postMessage({ result: await Reflect.apply(tasks[name], undefined, args) });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    postMessage({ fault: message, isBroken: name !== "HapaxError" });
  }
}

addEventListener("message", ({ data }) => answer(data));
