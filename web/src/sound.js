// Plays the game's sounds. A browser allows none before the first gesture.

/** A sound that took longer than this to start no longer matches the picture. */
const LATEST_MS = 300;
const IDLE_MS = 20_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const decoded = new Map();
let idleTimer = 0;
let isAllowed = false;

/**
 * Applies the game's Sound setting. While it is off, the page does not use the sound device.
 * @param {boolean} allowed
 */
export function allowSound(allowed) {
  isAllowed = allowed;
  if (!allowed) context?.suspend().catch(() => {});
}

export function unlockSound() {
  if (!isAllowed || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  // Suspend an idle context, because a running one keeps the sound device and the phone awake.
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context?.suspend(), IDLE_MS);
}

/**
 * @param {string} key
 * @param {Uint8Array} wav a view of the game's memory, which lasts only for this call
 * @param {number} gain
 * @param {number} playbackRate
 */
export function playSound(key, wav, gain, playbackRate) {
  if (!context && !navigator.userActivation?.hasBeenActive) return;
  unlockSound();
  const [output, asked] = [context, performance.now()];
  if (!output) return;
  const sound = decoded.get(key) ?? output.decodeAudioData(wav.slice().buffer);
  decoded.set(key, sound);
  Promise.all([sound, output.resume()]).then(
    ([buffer]) => {
      if (performance.now() - asked > LATEST_MS) return;
      const source = new AudioBufferSourceNode(output, { buffer, playbackRate });
      source.connect(new GainNode(output, { gain })).connect(output.destination);
      source.start();
    },
    () => {},
  );
}
