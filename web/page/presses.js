// Tells the shell when each press was made, which the events that reach its screens do not say.

/** @import { App } from "./bindings.js" */

const OLDEST_MS = 2000;

/**
 * @param {App} app
 * @param {"key" | "mouse" | "touch"} device
 * @param {Event} event
 */
export function stamp(app, device, { timeStamp }) {
  app.stamp(device, 1000 * Math.max(0, Math.min(performance.now() - timeStamp, OLDEST_MS)));
}

/**
 * These come before eframe's own listeners, which draw a frame at once.
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 */
export function connectPointers(app, canvas) {
  addEventListener(
    "pointerdown",
    (event) => {
      if (event.target !== canvas || event.button !== 0) return;
      // eframe takes a finger for the mouse here, and then hears of it again as a touch.
      stamp(app, event.pointerType === "touch" ? "touch" : "mouse", event);
    },
    { capture: true }
  );
  addEventListener(
    "touchstart",
    (event) => {
      if (event.target !== canvas) return;
      Array.from(event.changedTouches).forEach(() => stamp(app, "touch", event));
    },
    { capture: true }
  );
}
