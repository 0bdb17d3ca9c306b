// Sets the canvas's size and pixel density.

import { canvas, element } from "./elements.js";
import { wake } from "./inbox.js";

/** The longest side that a canvas may have in device pixels, or 0 without WebGL2. */
export function largestTexture() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return 0;
  const limits = [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE];
  const largest = Math.min(...limits.map((limit) => context.getParameter(limit)));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return largest;
}

/** @type {number[]} */
let measures = [];

/** The canvas's width and height, then the insets at the left, top, right and bottom. */
export function measure() {
  return measures;
}

/** @param {number} limit */
export function fitCanvas(limit) {
  const fit = () => {
    const { clientWidth, clientHeight } = document.body;
    const stretch = Math.max(1, (Math.max(clientWidth, clientHeight) * devicePixelRatio + 2) / limit);
    canvas.style.setProperty("--stretch", String(stretch));
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(element("insets"));
    const insets = [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat);
    const [width = 1, height = 1, ...rest] = [clientWidth, clientHeight, ...insets].map((it) => it / stretch);
    measures = [Math.max(width, 1), Math.max(height, 1), ...rest];
    wake();
  };
  mendEmulatedDensity();
  fit();
  addEventListener("resize", fit);
  // A phone may report its notch only after it has reported a rotation.
  new ResizeObserver(fit).observe(element("insets"), { box: "border-box" });
  screen.orientation?.addEventListener("change", fit);
}

/**
 * When Chromium emulates a phone, the size in device pixels that the engine reads ignores the pixel
 * density. This corrects it.
 */
function mendEmulatedDensity() {
  const [name, entry] = ["devicePixelContentBoxSize", ResizeObserverEntry.prototype];
  const exact = Object.getOwnPropertyDescriptor(entry, name)?.get;
  if (!exact) return;
  Object.defineProperty(entry, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const { width, height } = this.contentRect;
      const [inlineSize = 0, blockSize] = [width, height].map((side) => Math.round(side * devicePixelRatio));
      const sizes = exact.call(this);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 2 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}
