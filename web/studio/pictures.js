// The buttons that save one puzzle as a picture.

import { button, download } from "./dom.js";

/** @import { Background } from "./background.js" */
/** @import { PuzzleRecord, RenderOptions } from "./hapax/index.js" */
/** @import { Status } from "./status.js" */

const FORMATS = /** @type {const} */ (["svg", "png", "pdf"]);

/**
 * @param {PuzzleRecord} record
 * @param {RenderOptions} options
 * @param {Background} printer
 * @param {Status} status
 */
export function saveButtons(record, options, printer, status) {
  return FORMATS.map((format) => {
    const work = async () => {
      const { name, data } = await printer.run("draw", record, { ...options, format });
      download(name, data);
      return `Saved ${name}.`;
    };
    return button(format.toUpperCase(), () => status.during("drawing", work), { "data-format": format, title: `Download as ${format.toUpperCase()}` });
  });
}
