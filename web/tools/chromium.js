// Serves the site and launches the browser that a benchmark's arguments name.

import { chromium } from "playwright-core";

import { listen, sendFile } from "./server.js";

export async function serveToChromium() {
  const [executablePath, site = "."] = process.argv.slice(2);
  const server = await listen(0, (name, request, response) => sendFile(site, name, request, response));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const browser = await chromium.launch({ executablePath, args });
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, address: `http://localhost:${port}/`, close };
}
