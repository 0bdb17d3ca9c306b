// Runs long work in short slices, so that frames and input are handled between them.

const SLICE_MS = 4;

/** @type {(() => boolean)[]} */
const waiting = [];
// A message channel is used because a timer would wait 4 ms each time.
const { port1, port2 } = new MessageChannel();

port1.onmessage = () => {
  const [work, end] = [waiting.shift(), performance.now() + SLICE_MS];
  while (work?.()) if (performance.now() > end) return repeat(work);
};

/** @param {() => boolean} work says whether there is more to do */
export function repeat(work) {
  waiting.push(work);
  port2.postMessage(null);
}
