// Passes keys and pasted text to the shell, wherever on the page the focus is.

/** @import { App } from "./bindings.js" */

import { isNoticeShown } from "./notice.js";
import { stamp } from "./presses.js";

/** @param {App} app */
export function connectKeys(app) {
  /** @param {KeyboardEvent} event */
  const pass = (event) => {
    // eframe would hear it a second time.
    event.stopPropagation();
    if (isNoticeShown() || isForField(event)) return;
    // A phone's own keyboard comes only with a field.
    if (!isField(event.target)) app.setTouch(false);
    const [isDown, isCommand] = [event.type === "keydown", event.ctrlKey || event.metaKey];
    if (isDown) stamp(app, "key", event);
    const isClaimed = app.key(
      event.key,
      event.code,
      isDown,
      event.shiftKey,
      event.altKey,
      isCommand
    );
    // Or the element would be clicked as well.
    if (isClaimed || event.key === " " || event.key === "Enter") event.preventDefault();
  };
  addEventListener("keydown", pass, { capture: true });
  addEventListener("keyup", pass, { capture: true });
  addEventListener(
    "paste",
    (event) => {
      event.stopPropagation();
      const text = event.clipboardData?.getData("text/plain");
      if (text && !isField(event.target)) app.paste(text.replaceAll("\r\n", "\n"));
    },
    { capture: true }
  );
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function isField(target) {
  return target instanceof HTMLElement && target.classList.contains("field");
}

/**
 * A field keeps every key but those that leave it.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForField({ target, key, isComposing }) {
  const leaves =
    key === "Escape" || key === "Tab" || (key === "Enter" && target instanceof HTMLInputElement);
  return isField(target) && (isComposing || !leaves);
}
