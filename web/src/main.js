// Loads the game while the loading screen is shown, and starts it.

import { fitCanvas, largestTexture } from "./canvas.js";
import { listenForText } from "./clipboard.js";
import { fail, showProgress, watchForCrashes } from "./curtain.js";
import init from "./freecell.js";
import { listenForFiles } from "./files.js";
import { guardInput } from "./input.js";
import { openLanguage } from "./language.js";
import { workOffline } from "./offline.js";
import { openStorage } from "./storage.js";

/**
 * Downloads the game, and shows the progress while it is compiled. The content type is set here,
 * because not every host sets it.
 * @param {() => void} onBroken
 */
async function download(onBroken) {
  // After a reload, revalidate the file, in case the browser's cache has a damaged copy.
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const cache = load?.type === "reload" ? "no-cache" : "default";
  const response = await fetch(new URL("freecell_bg.wasm", import.meta.url), { cache });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  const counted = new ReadableStream({
    async pull(stream) {
      const { value } = await reader.read().catch((error) => {
        onBroken();
        throw error;
      });
      if (!value) return stream.close();
      received += value.length;
      showProgress(received);
      stream.enqueue(value);
    },
  });
  return new Response(counted, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  const language = openLanguage();
  showProgress(0);
  guardInput();
  listenForFiles();
  const downloadFailed = () => fail("page-download-failed");
  try {
    const compiled = WebAssembly.compileStreaming(download(downloadFailed));
    const [module] = await Promise.all([compiled, openStorage(), language]);
    // The graphics are asked last, because the browser is still starting them during the download.
    const limit = largestTexture();
    if (!limit) return fail("page-no-webgl");
    fitCanvas(limit);
    watchForCrashes();
    await init({ module_or_path: module });
    listenForText();
    void workOffline();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    if (!(error instanceof WebAssembly.CompileError)) return downloadFailed();
    fail("page-download-damaged");
  }
}

void start();
