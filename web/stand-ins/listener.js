// For tests: records whatever the page connects to the speakers.

{
  let context;
  let chunks = [];
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (destination) {
    if (destination !== this.context.destination) return connect.call(this, destination);
    context = this.context;
    context.audioWorklet.addModule("/recorder.js").then(() => {
      const recorder = new AudioWorkletNode(context, "recorder", { numberOfOutputs: 0 });
      recorder.port.onmessage = ({ data }) => chunks.push(data);
      connect.call(this, recorder);
    });
    return connect.call(this, destination);
  };
  window.listener = {
    state: () => context.state,
    start: () => void (chunks = []),
    seconds: () => chunks.reduce((sum, chunk) => sum + chunk.length, 0) / context.sampleRate,
    heard: async () => {
      const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
      const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
      return { rate: context.sampleRate, hex };
    },
  };
}
