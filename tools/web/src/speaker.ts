// Plays a guest's notes through Web Audio, as the engine describes them. Where there is no sound, they are dropped.
import type { Engine } from "./engine/client.ts";
import type { Tone } from "./engine/protocol.ts";

const mostVoices = 32;

export class Speaker {
  private context: AudioContext | undefined;
  private readonly voices = new Set<OscillatorNode>();

  constructor(engine: Engine) {
    engine.on("tones", (tones) => {
      if (typeof AudioContext === "undefined") return;
      const context = (this.context ??= new AudioContext());
      // A browser allows sound only after the user has touched the page.
      if (context.state === "suspended") context.resume().catch(() => undefined);
      for (const tone of tones) this.play(context, tone);
    });
  }

  hush(): void {
    for (const voice of this.voices) voice.stop();
    this.voices.clear();
  }

  private play(context: AudioContext, { hertz, seconds, edgeSeconds, fadeSeconds, harmonics }: Tone): void {
    const [oldest] = this.voices;
    if (oldest && this.voices.size >= mostVoices) {
      oldest.stop();
      this.voices.delete(oldest);
    }
    const start = context.currentTime;
    const edge = Math.min(edgeSeconds, seconds / 2);
    const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics], disableNormalization: true });
    const voice = new OscillatorNode(context, { type: "custom", frequency: hertz, periodicWave });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + edge);
    envelope.gain.setTargetAtTime(0, start + edge, fadeSeconds).setTargetAtTime(0, start + seconds - edge, edge / 4);
    voice.connect(envelope).connect(context.destination);
    voice.onended = () => this.voices.delete(voice);
    voice.start(start);
    voice.stop(start + seconds);
    this.voices.add(voice);
  }
}
