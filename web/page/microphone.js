// The microphone, open only while the shell wants it. Its sound goes to the engine and nowhere else.

/** @import { App } from "./bindings.js" */

import { setAudioSession } from "./audio.js";

/** Each of these takes a held note for noise, and fades it. */
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** @type {{app: App, audio: AudioContext, engine: AudioNode} | undefined} */
let link;
/** @type {{source?: MediaStreamAudioSourceNode, hasFailed?: boolean} | undefined} While wanted. */
let opening;

/**
 * @param {App} app
 * @param {AudioContext} audio
 * @param {AudioNode} engine
 */
export function connectMicrophone(app, audio, engine) {
  link = { app, audio, engine };
  navigator.mediaDevices?.addEventListener("devicechange", () => {
    if (opening?.hasFailed) void open();
  });
}

/**
 * The shell calls it in each frame, and is not called back until later.
 * @param {boolean} isWanted
 */
export function wantMicrophone(isWanted) {
  if (isWanted && !opening) {
    void open();
  } else if (!isWanted && opening) {
    close();
    setAudioSession("playback");
  }
}

/** Only stopping its tracks puts out the browser's own sign. */
function close() {
  opening?.source?.disconnect();
  stop(opening?.source?.mediaStream);
  opening = undefined;
}

/** @param {MediaStream | undefined} stream */
function stop(stream) {
  stream?.getTracks().forEach((track) => track.stop());
}

/** @returns {Promise<void>} */
async function open() {
  if (!link) return;
  const { app, audio, engine } = link;
  close();
  /** @type {NonNullable<typeof opening>} */
  const mine = {};
  opening = mine;
  /** @param {string} why */
  const fail = (why) => {
    mine.hasFailed = true;
    if (opening === mine) app.setMicrophone(0, why);
  };
  /** @type {MediaStream | undefined} */
  let stream;
  try {
    stream = await ask();
    // It may have been let go while the browser was asking.
    if (opening !== mine) return stop(stream);
    mine.source = audio.createMediaStreamSource(stream);
  } catch (error) {
    stop(stream);
    return fail(reasonOf(error));
  }
  mine.source.connect(engine);
  const [track] = stream.getAudioTracks();
  track.onended = () => fail("The microphone was unplugged or taken away. Try it again.");
  const { latency } = /** @type {{latency?: number}} */ (track.getSettings());
  app.setMicrophone(1e6 * (latency ?? 0));
  // An iPhone interrupts the sound as its session changes.
  if (audio.state !== "running") void audio.resume();
}

/** @returns {Promise<MediaStream>} */
async function ask() {
  // Safari refuses a microphone to a session that only plays.
  setAudioSession("play-and-record");
  return navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function reasonOf(error) {
  if (!navigator.mediaDevices) {
    return "This browser has no microphone here. It needs an address that begins with https.";
  }
  switch (/** @type {Error} */ (error).name) {
    case "NotAllowedError":
    case "SecurityError":
      return window.top === window
        ? "The microphone was refused. Allow it in the browser's settings for this site."
        : "The microphone was refused. Open this page in a tab of its own, and allow it there.";
    case "NotFoundError":
      return "No microphone was found. Plug one in.";
    default:
      return "The microphone could not be opened. Close any other program that is using it.";
  }
}
