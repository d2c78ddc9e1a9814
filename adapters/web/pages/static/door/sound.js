// A result's sound and vibration. They differ in pitch and rhythm, so that a steward need not look.

/** @typedef {"yes" | "look" | "out" | "no" | "unsure"} Tone "look" admits a ticket that may need proof, such as a child's */

/** @type {Record<Tone, [hertz: number, ms: number][]>} */
const NOTES = {
  yes: [[1320, 140]],
  look: [[1320, 110], [1760, 110]],
  out: [[880, 110], [660, 110]],
  no: [[220, 280], [220, 280], [220, 280]],
  unsure: [[440, 500]],
};
const REST_MS = 60;

/** @type {AudioContext | undefined} */
let audio;

// A browser plays sound only after a tap or a key.
for (const type of ["click", "keydown"]) addEventListener(type, () => (audio ??= new AudioContext()).resume().catch(() => {}), true);

/** @param {Tone} tone */
export function sound(tone) {
  if (audio) navigator.vibrate?.(NOTES[tone].flatMap(([, ms]) => [ms, REST_MS]));
  if (audio?.state !== "running") return; // or else the notes would all play at the next tap
  let at = audio.currentTime;
  for (const [frequency, ms] of NOTES[tone]) {
    const note = new OscillatorNode(audio, { frequency, type: tone === "no" ? "sawtooth" : "triangle" });
    note.connect(audio.destination);
    note.start(at);
    note.stop(at + ms / 1000);
    at += (ms + REST_MS) / 1000;
  }
}

/** Whether sound waits for a first tap, as after a reload. */
export const isMuted = () => !audio;
