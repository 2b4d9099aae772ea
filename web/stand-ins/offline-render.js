// For the benchmark: the site's own worklet, run as fast as it goes.

window.renderOffline = async ({ packet, rate, samples }) => {
  const folder = document.querySelector("script[src$='start.js']").src;
  const response = await fetch(new URL("engine.wasm", folder));
  const engine = await WebAssembly.compile(await response.arrayBuffer());
  const context = new OfflineAudioContext(2, samples, rate);
  await context.audioWorklet.addModule(new URL("worklet.js", folder));
  const node = new AudioWorkletNode(context, "engine", {
    outputChannelCount: [2],
    processorOptions: { engine, packetBytes: packet.length },
  });
  node.connect(context.destination);
  await new Promise((answered) => {
    node.port.onmessage = answered;
    node.port.postMessage(new Uint8Array(packet));
  });
  const started = performance.now();
  const left = (await context.startRendering()).getChannelData(0);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, rms: Math.sqrt(left.reduce((sum, it) => sum + it * it, 0) / samples) };
};
