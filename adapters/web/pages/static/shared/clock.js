// The server's clock, which every deadline is on.

import { asProblem, health } from "./api.js";

const TICK_MS = 250;

// Kept against Date.now, because performance.now stands still while a phone sleeps.
let offset = 0;

export const now = () => Date.now() + offset;

export async function setClock() {
  const { time } = await health();
  // Network delay leaves this clock a little behind, so no countdown ends before the server's does.
  offset = Date.parse(time) - Date.now();
}

/** Calls back now and several times a second, until the signal aborts. @param {AbortSignal} signal @param {() => void} tick */
export function everyTick(signal, tick) {
  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
}

/**
 * Asks again and again, at uneven intervals so that a crowd spreads out, and at once when a phone wakes or comes back
 * online. A round that fails waits for the next, and at least as long as the server asked.
 * @param {AbortSignal} signal
 * @param {number | (() => number)} ms between rounds, on average; a wait is at most half as long again
 * @param {() => Promise<unknown> | undefined} ask
 * @returns {() => void} cuts the present wait short
 */
export function poll(signal, ms, ask) {
  /** @type {(value?: unknown) => void} */
  let endWait = () => {};
  document.addEventListener("visibilitychange", () => document.hidden || endWait(), { signal });
  addEventListener("online", () => endWait(), { signal });
  (async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout((endWait = resolve), (typeof ms === "number" ? ms : ms()) * (0.5 + Math.random())));
      if (signal.aborted) return;
      await ask()?.catch((caught) => new Promise((resolve) => setTimeout(resolve, asProblem(caught).wait)));
    }
  })();
  return () => endWait();
}

document.addEventListener("visibilitychange", () => document.hidden || setClock().catch(asProblem));
