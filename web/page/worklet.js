// Runs the engine on the audio thread. `process` allocates nothing.

/**
 * @typedef {object} Engine The exports of `worklet/src/lib.rs`. Each number is an address.
 * @property {WebAssembly.Memory} memory
 * @property {(sampleRate: number) => number} start
 * @property {(worklet: number) => number} packet
 * @property {(worklet: number) => number} output
 * @property {(worklet: number) => number} input
 * @property {(worklet: number) => void} answer
 * @property {(worklet: number, inputLength: number) => void} render
 */

const QUANTUM = 128;

class EngineProcessor extends AudioWorkletProcessor {
  /** @param {{processorOptions: {engine: WebAssembly.Module, packetBytes: number}}} options */
  constructor({ processorOptions }) {
    super();
    const { exports } = new WebAssembly.Instance(processorOptions.engine);
    const engine = /** @type {Engine} */ (/** @type {unknown} */ (exports));
    const worklet = engine.start(sampleRate);
    const { buffer } = engine.memory;
    this.engine = engine;
    this.worklet = worklet;
    this.input = new Float32Array(buffer, engine.input(worklet), QUANTUM);
    this.left = new Float32Array(buffer, engine.output(worklet), QUANTUM);
    this.right = new Float32Array(buffer, this.left.byteOffset + this.left.byteLength, QUANTUM);

    const packet = new Uint8Array(buffer, engine.packet(worklet), processorOptions.packetBytes);
    /** @type {ArrayBuffer[]} */
    const transfer = [];
    // The page's buffer is handed over and back, so nothing is left here to be collected.
    /** @param {MessageEvent<Uint8Array<ArrayBuffer>>} event */
    this.port.onmessage = ({ data }) => {
      packet.set(data);
      engine.answer(worklet);
      data.set(packet);
      transfer[0] = data.buffer;
      this.port.postMessage(data, transfer);
    };
  }

  /**
   * @param {Float32Array[][]} inputs
   * @param {Float32Array[][]} outputs
   * @returns {boolean}
   */
  process(inputs, outputs) {
    // It has no channel unless a microphone is connected.
    const heard = inputs[0][0];
    if (heard) this.input.set(heard);
    this.engine.render(this.worklet, heard ? QUANTUM : 0);
    outputs[0][0].set(this.left);
    outputs[0][1].set(this.right);
    return true;
  }
}

registerProcessor("engine", EngineProcessor);
