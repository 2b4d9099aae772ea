// For tests: keeps each microphone that the page is given, and lets the speakers leak into it.

{
  const tracks = [];
  const devices = navigator.mediaDevices;
  const getUserMedia = devices.getUserMedia.bind(devices);
  devices.getUserMedia = async (constraints) => {
    const stream = await getUserMedia(constraints);
    tracks.push(...stream.getTracks());
    return stream;
  };

  let air;
  const connect = AudioNode.prototype.connect;
  MediaStreamAudioSourceNode.prototype.connect = function (engine) {
    air ??= engine
      .connect(new DelayNode(this.context, { delayTime: 0.06 }))
      .connect(new GainNode(this.context, { gain: 0.5 }))
      .connect(engine);
    return connect.call(this, engine);
  };

  window.room = {
    opened: () => tracks.length,
    live: () => tracks.filter((it) => it.readyState === "live").map((it) => it.getSettings()),
  };
}
