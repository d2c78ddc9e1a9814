// Reads QR codes from the camera, with the browser's own detector if it has one.

import { el, part } from "../shared/dom.js";
import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from "../vendor/barcode-detector.js";

const FRAME_MS = 100;
/**
 * A code counts as shown again once it has been missing from this many frames, which takes 3 s or more. Frames are counted,
 * and not time, so that a phone that stalls does not scan a code twice.
 */
const GONE_FRAMES = 30;

/** @type {Record<string, string>} by the name of getUserMedia's error */
const FAILURES = {
  NotAllowedError: "The camera was refused. Allow it for this site in the browser's settings, and turn it on again.",
  NotFoundError: "This device has no camera.",
  OverconstrainedError: "This device has no camera.", // WebKit's word for it
  NotReadableError: "The camera is busy. Close the app or tab that uses it, and turn it on again.",
};

const formats = ["qr_code"];

/** @type {typeof BarcodeDetector | undefined} */
const Native = /** @type {any} */ (window).BarcodeDetector;
/** The browser's own detector, until it fails. Some have one that cannot read QR codes, or lacks a system service. */
let native = Native?.getSupportedFormats().then((all) => (all.includes(formats[0]) ? new Native({ formats }) : undefined)).catch(() => undefined);
/** @type {BarcodeDetector | undefined} */
let bundled;

/** @param {HTMLVideoElement} video @returns {Promise<{rawValue: string}[] | undefined>} undefined if no detector can be loaded */
async function detect(video) {
  const found = await (await native)?.detect(video).catch(() => undefined);
  if (found) return found;
  native = undefined;
  if (!bundled) {
    try {
      // Without locateFile the package would fetch its decoder from a CDN.
      await prepareZXingModule({ overrides: { locateFile: () => String(part("door").dataset.decoder) }, fireImmediately: true });
    } catch {
      purgeZXingModule(); // so that the next try loads it again
      return undefined;
    }
    bundled = new BarcodeDetector({ formats });
  }
  return bundled.detect(video);
}

export class Camera {
  video = el("video", { "playsinline": true, "aria-hidden": "true" });
  /** @type {Map<string, number>} the codes that were scanned, with the frames since each was last in view */
  #recent = new Map();
  #events;

  /**
   * @param {object} events
   * @param {(code: string) => void} events.shown A code has come into view.
   * @param {(code: string) => void} events.stays It is still there.
   * @param {(several: boolean) => void} events.crowded No code is scanned while several are in view, since the others' fans may not be here.
   */
  constructor(events) {
    this.#events = events;
    this.video.muted = true;
  }

  /** Reads codes until the signal aborts or the camera fails. @param {AbortSignal} signal @returns {Promise<string>} why it failed, or "" */
  async run(signal) {
    if (!isSecureContext) return "The camera works only over HTTPS.";
    /** @type {MediaStream | undefined} */
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } } });
      if (signal.aborted) return "";
      this.video.srcObject = stream;
      await this.video.play();
      return await this.#read(stream, signal);
    } catch (caught) {
      const { name, message } = /** @type {Error} */ (caught); // not all of WebKit's are DOMExceptions
      return signal.aborted ? "" : (FAILURES[name] ?? `The camera does not work: ${message}`);
    } finally {
      for (const track of stream?.getTracks() ?? []) track.stop();
    }
  }

  /** @param {MediaStream} stream @param {AbortSignal} signal */
  async #read(stream, signal) {
    for (; !signal.aborted; await new Promise((resolve) => setTimeout(resolve, FRAME_MS))) {
      if (!stream.active) return "The camera has stopped. Turn it on again.";
      if (this.video.readyState < HTMLMediaElement.HAVE_CURRENT_DATA) continue;
      const found = await detect(this.video);
      if (!found) return "The code reader did not load. It needs a connection once, and on an iPhone iOS 16 or later.";
      if (!signal.aborted) this.#see(new Set(found.map(({ rawValue }) => rawValue)));
    }
    return "";
  }

  /** @param {Set<string>} codes those in one frame */
  #see(codes) {
    for (const [code, missed] of this.#recent) {
      if (codes.has(code)) this.#events.stays(code);
      if (codes.has(code) || missed < GONE_FRAMES) this.#recent.set(code, codes.has(code) ? 0 : missed + 1);
      else this.#recent.delete(code);
    }
    this.#events.crowded(codes.size > 1);
    const [code] = codes;
    if (codes.size !== 1 || this.#recent.has(code)) return;
    this.#recent.set(code, 0);
    this.#events.shown(code);
  }
}
