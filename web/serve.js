// Serves a folder to this machine alone. Usage: node web/serve.js FOLDER [PORT]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {string} folder
 * @returns {Promise<import("node:http").Server>} A server that is listening.
 */
export function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing takes out every `..`, and no name of the studio needs decoding.
      const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
      const body = await readFile(join(folder, path));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end("not found\n");
    }
  });
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === import.meta.filename) {
  const server = await serve(process.argv[2], Number(process.argv[3] ?? 8000));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The studio is at http://127.0.0.1:${port}/ until you press Ctrl-C.`);
}
