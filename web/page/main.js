// Loads the shell and the engine, and connects each part of the browser to them.

import { followAddress } from "./address.js";
import { openAudio, startEngine } from "./audio.js";
import init, { App } from "./bindings.js";
import { startScreens } from "./canvas.js";
import { connectElements } from "./elements.js";
import { connectFiles } from "./files.js";
import { connectGamepads } from "./gamepads.js";
import { connectKeys } from "./keys.js";
import { keepShell, loadModules } from "./loading.js";
import { connectMicrophone } from "./microphone.js";
import { connectMidi } from "./midi.js";
import { hideNotice, messageOf, showFailure } from "./notice.js";
import { connectPointers } from "./presses.js";
import { hasUnstored, openStorage } from "./storage.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));

/** @param {App} app */
function followPage(app) {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) app.hide();
  });
  addEventListener("pagehide", () => app.hide());
  addEventListener("focus", () => app.setFocused(true));
  addEventListener("blur", () => app.setFocused(false));
  addEventListener("beforeunload", (event) => {
    if (!app.isUnfinished() && !hasUnstored()) return;
    event.preventDefault();
    // For Chrome before 119.
    event.returnValue = true;
  });
}

/**
 * A laptop can have a touch screen, and a tablet a keyboard. The screens suit whichever was last used.
 * @param {App} app
 */
function followTouch(app) {
  app.setTouch(matchMedia("(pointer: coarse)").matches);
  // Not as it begins, or a control could move from under the finger.
  const touched = () => requestAnimationFrame(() => app.setTouch(true));
  addEventListener("touchend", touched, { capture: true });
}

/** A browser that refuses a service worker still runs the site, online. */
function keepForOffline() {
  navigator.serviceWorker
    ?.register("service-worker.js", { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch(() => undefined);
  navigator.serviceWorker?.ready.then(keepShell).catch(() => undefined);
}

async function start() {
  const { shell, engine } = await loadModules();
  await init({ module_or_path: shell });
  const audio = openAudio();
  const app = new App(audio.sampleRate);
  await openStorage(app);
  connectMicrophone(app, audio, await startEngine(app, audio, engine, App.packetBytes()));
  followTouch(app);
  connectElements(app, canvas);
  await startScreens(app, canvas);
  followPage(app);
  followAddress(app);
  connectKeys(app);
  connectPointers(app, canvas);
  connectFiles(app);
  connectGamepads(app);
  connectMidi(app, audio);
  hideNotice();
  keepForOffline();
}

start().catch((error) => showFailure(`It could not start: ${messageOf(error)}`));
