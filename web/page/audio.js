// The audio context, and the packet that goes between the shell and the engine.

/** @import { App } from "./bindings.js" */

import { showCrash } from "./notice.js";

/** The longest that the shell's count of samples, which is game time, is out of date. */
const NEWS_INTERVAL_MS = 10;
/** A tap is dated by the sound that was heard, but no further back than a note is. */
const LONGEST_LATENCY_SECONDS = 0.5;
/** Whichever of these a browser takes as leave to make sound. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown", "click", "gamepadconnected"];

/** @type {{app: App, port: MessagePort} | undefined} */
let link;
/** @type {Uint8Array<ArrayBuffer> | undefined} Unless it is with the engine. */
let packet;
let isWanted = false;
let timer = 0;

/**
 * Tells Safari what the sound is for. Left to itself, an iPhone's silent switch would mute it.
 * @param {"playback" | "play-and-record"} type
 */
export function setAudioSession(type) {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (
    /** @type {unknown} */ (navigator)
  );
  if (audioSession) audioSession.type = type;
}

/**
 * Silent until the first touch, and whenever the page is hidden.
 * @returns {AudioContext}
 */
export function openAudio() {
  setAudioSession("playback");
  const audio = new AudioContext({ latencyHint: "interactive" });
  void audio.suspend();
  let isAllowed = false;
  const follow = () => void (isAllowed && !document.hidden ? audio.resume() : audio.suspend());
  const allow = () => {
    isAllowed = true;
    if (audio.state !== "running") follow();
  };
  for (const gesture of GESTURES) addEventListener(gesture, allow, { capture: true });
  document.addEventListener("visibilitychange", follow);
  return audio;
}

/**
 * @param {App} app
 * @param {AudioContext} audio
 * @param {WebAssembly.Module} engine
 * @param {number} packetBytes
 * @returns {Promise<AudioNode>} Its input is for a microphone.
 */
export async function startEngine(app, audio, engine, packetBytes) {
  await audio.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
  const node = new AudioWorkletNode(audio, "engine", {
    channelCount: 1,
    channelCountMode: "explicit",
    outputChannelCount: [2],
    processorOptions: { engine, packetBytes },
  });
  node.onprocessorerror = () => showCrash("its sound failed.");
  node.connect(audio.destination);
  link = { app, port: node.port };
  packet = new Uint8Array(packetBytes);
  /** @param {MessageEvent<Uint8Array<ArrayBuffer>>} event */
  node.port.onmessage = ({ data }) => {
    packet = data;
    app.readNews(data);
    app.setOutputLatency(1e6 * Math.min(audio.outputLatency || 0, LONGEST_LATENCY_SECONDS));
    if (isWanted) sendPacket();
    else if (audio.state === "running") timer = setTimeout(sendPacket, NEWS_INTERVAL_MS);
  };
  audio.addEventListener("statechange", sendPacket);
  return node;
}

/** Takes the shell's requests to the engine, now or as soon as the packet is back. */
export function sendPacket() {
  clearTimeout(timer);
  isWanted = !packet;
  if (!link || !packet) return;
  link.app.writeRequests(packet);
  link.port.postMessage(packet, [packet.buffer]);
  packet = undefined;
}
