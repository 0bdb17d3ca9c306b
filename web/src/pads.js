// Reads the pads, and wakes the game when one is used. A pad sends no events, so it is polled while
// it is connected.

/** The range of ids that each pad has for its buttons and axes. */
const PARTS = 1024;
/** The buttons of the standard mapping that can be pressed part of the way. */
const TRIGGERS = [6, 7];
/**
 * Some D-pads, called hats, report their direction as the value of one axis. At rest that value is
 * above this.
 */
const HAT_AT_REST = 1.1;

/** @type {Gamepad | undefined} */
let lastUsed;

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function snapshot({ index, id, mapping, buttons, axes }) {
  const isStandard = mapping === "standard";
  const values = buttons.map((it, number) =>
    isStandard && TRIGGERS.includes(number) ? it.value : +it.pressed,
  );
  return { index, id, isStandard, buttons: values, axes: [...axes] };
}

export function readPads() {
  return connected().map(snapshot);
}

/** @param {(part: number | undefined, value: number) => boolean} hear says whether that woke the game */
export function watchPads(hear) {
  /** @type {Map<number, number>} */
  const values = new Map();
  let isPolling = false;
  const poll = () => {
    const pads = connected();
    for (const pad of pads) {
      const { buttons, axes } = snapshot(pad);
      // Also report whether each hat is at rest, because some of its directions are too close to
      // that value to count as a move of the axis.
      const hats = axes.map((value) => +(value > HAT_AT_REST));
      [...buttons, ...axes, ...hats].forEach((value, index) => {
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
  // Wait for a frame, because the game is still starting and cannot be called yet.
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
