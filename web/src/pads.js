// Wakes the game when a pad is used. A pad sends no events, so it is polled while it is connected.

/** Each pad has this many numbers for its buttons and axes. */
const PARTS = 256;

/** @type {Gamepad | undefined} */
let lastUsed;

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {(part: number | undefined, value: number) => boolean} hear says whether that woke the game */
export function watchPads(hear) {
  /** @type {Map<number, number>} */
  const values = new Map();
  let isPolling = false;
  const poll = () => {
    const pads = connected();
    for (const pad of pads) {
      [...pad.buttons.map((button) => button.value), ...pad.axes].forEach((value, index) => {
        const part = pad.index * PARTS + index;
        if (values.get(part) !== value && hear(part, value)) lastUsed = pad;
        values.set(part, value);
      });
    }
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };
  const notice = () => {
    hear(undefined, 0);
    if (!isPolling) poll();
  };
  addEventListener("gamepadconnected", notice);
  addEventListener("gamepaddisconnected", notice);
  // Not at once: the game is still starting, and cannot be called.
  requestAnimationFrame(notice);
}

/**
 * @param {number} duration
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 */
export function rumble(duration, strongMagnitude, weakMagnitude) {
  const effect = { duration, strongMagnitude, weakMagnitude };
  lastUsed?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
}
