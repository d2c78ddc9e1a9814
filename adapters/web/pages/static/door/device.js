// How this device is set up. All its tabs share that.

/** @import { DoorShow } from "#api" */
import { Note } from "../shared/notes.js";

/**
 * @typedef {object} Device
 * @property {string} key
 * @property {string} showId
 * @property {string} gate
 * @property {DoorShow} [show] Set once someone has confirmed the show and the gate.
 * @property {boolean} [revoked] The server's last word on the key. It is stored, so that going offline does not undo it.
 * @property {boolean} [cameraOff]
 */

/** @type {Note<Device>} */
const note = new Note("door");

/** @type {Device} */
export const device = { key: "", showId: "", gate: "", ...note.read() };

/** A late answer must not bring back a key that any tab has since removed. @param {Partial<Device>} changes */
export function changeDevice(changes) {
  const stored = note.read();
  Object.assign(device, changes);
  if (stored?.key === device.key) note.write({ ...stored, ...changes });
}

export const forgetDevice = () => note.write(undefined);

/** Takes a set-up link, its fragment, or a bare key. Scans that wait are kept for the new key. @param {string} text */
export function adopt(text) {
  const link = new URLSearchParams(text.includes("#") ? text.slice(text.indexOf("#") + 1) : { key: text });
  const key = link.get("key")?.trim() ?? "";
  if (!/^[!-~]+$/.test(key)) return false;
  note.write(Object.assign(device, { key, showId: link.get("show") ?? "", gate: link.get("gate") ?? device.gate, show: undefined, revoked: false }));
  return true;
}

// A tab that has been signed out or set up anew by another must not go on as before.
addEventListener("storage", () => {
  const stored = note.read();
  if (stored?.key !== (device.key || undefined) || stored?.show?.id !== device.show?.id) location.reload();
  else device.gate = stored?.gate ?? "";
});
