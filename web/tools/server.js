// A static file server that listens only on this machine.

import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".wasm", "application/wasm"],
  [".webmanifest", "application/manifest+json"],
]);

/**
 * @param {string} folder
 * @param {string} name a path within the folder, as it is in the address
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 */
export async function sendFile(folder, name, request, response) {
  // The site's names need no escapes, so none is decoded, and the URL parser has removed each `..`.
  const file = path.join(folder, name || "index.html");
  const accepted = request.headers["accept-encoding"] ?? "";
  const forms = [
    ["br", ".br"],
    ["gzip", ".gz"],
    ["", ""],
  ];
  for (const [encoding = "", ending] of forms.filter(([encoding = ""]) => accepted.includes(encoding))) {
    const body = await fs.readFile(file + ending).catch(() => undefined);
    if (!body) continue;
    response.writeHead(200, {
      "Content-Type": TYPES.get(path.extname(file)) ?? "application/octet-stream",
      "Cache-Control": name.startsWith("app-") ? "max-age=31536000, immutable" : "no-cache",
      Vary: "Accept-Encoding",
      ...(encoding && { "Content-Encoding": encoding }),
    });
    return void response.end(body);
  }
  response.writeHead(404).end("Not found");
}

/**
 * @param {number} port 0 takes any that is free
 * @param {(name: string, request: http.IncomingMessage, response: http.ServerResponse) => unknown} answer
 * @returns {Promise<http.Server>}
 */
export function listen(port, answer) {
  const server = http.createServer((request, response) => {
    const address = `http://localhost${request.url?.startsWith("/") ? request.url : "/"}`;
    answer(new URL(address).pathname.slice(1), request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}
