// Invisible elements over the canvas that describe its controls, piles and cards to screen readers.

import { canvas, element } from "./elements.js";
import { deliver } from "./inbox.js";

const root = element("mirror");
/** @type {Map<string, { node: HTMLElement, state: string }>} */
const shown = new Map();
/** @type {string[]} */
let order = [];

/** @param {string} words */
export function announce(words) {
  // Use a new node, so that the words are spoken even if they are the same as the last ones.
  element("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
}

export function hasDialog() {
  return root.querySelector("[role=dialog]") !== null;
}

export function beginMirror() {
  order = [];
}

/**
 * @param {string} id
 * @param {string} role
 * @param {string} label
 * @param {"" | "on" | "off" | "disabled"} condition
 * @param {Float32Array} bounds left, top, width and height, as shares of the canvas
 */
export function mirror(id, role, label, condition, bounds) {
  order.push(id);
  const state = [role, label, condition, ...bounds].join();
  const old = shown.get(id);
  if (old?.state === state) return;
  const node = old?.node ?? document.createElement("div");
  shown.set(id, { node, state });
  const [left, top, width, height] = [...bounds].map((share) => `${share * 100}%`);
  Object.assign(node.style, { left, top, width, height });
  node.id = `node-${id}`;
  node.onclick = () => deliver({ kind: "click", text: id });
  if (node.textContent !== label) node.textContent = label;
  const isOn = condition === "on" || condition === "off" ? String(condition === "on") : null;
  const attributes = {
    role,
    "aria-label": role === "alert" || role === "note" ? null : label,
    "aria-disabled": condition === "disabled" ? "true" : null,
    "aria-checked": role === "button" ? null : isOn,
    "aria-pressed": role === "button" ? isOn : null,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
}

/** @param {string | undefined} focus */
export function endMirror(focus) {
  const kept = new Set(order);
  for (const [id, { node }] of shown) {
    if (kept.has(id)) continue;
    node.remove();
    shown.delete(id);
  }
  order.forEach((id, place) => {
    const node = shown.get(id)?.node;
    if (node && root.children[place] !== node) root.insertBefore(node, root.children[place] ?? null);
  });
  canvas.setAttribute("aria-activedescendant", focus ? `node-${focus}` : "");
}
