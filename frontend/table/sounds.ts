// The table's few sounds, made on the spot: a card's snap, and a note or two for a trick.
import type { Snapshot } from "./contract.ts";

let audio: AudioContext | undefined;

/** Browsers start sound only from a tap or a key, so call this from one. */
export function wakeSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function fading(context: AudioContext, at: number, loudness: number, seconds: number): GainNode {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(loudness, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  volume.connect(context.destination);
  return volume;
}

function snap(context: AudioContext, delay = 0): void {
  const { sampleRate, currentTime } = context;
  const buffer = new AudioBuffer({ length: Math.round(sampleRate / 8), sampleRate });
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 1900, Q: 0.7 }))
    .connect(fading(context, currentTime + delay, 0.22, 0.09));
  noise.start(currentTime + delay);
}

function tune(context: AudioContext, pitches: number[]): void {
  pitches.forEach((frequency, place) => {
    const at = context.currentTime + 0.3 + place * 0.13;
    const note = new OscillatorNode(context, { frequency });
    note.connect(fading(context, at, 0.06, 0.5));
    note.start(at);
    note.stop(at + 0.5);
  });
}

export function sound(before: Snapshot, now: Snapshot): void {
  if (audio?.state !== "running" || !now.settings.sounds) return;
  const isNewDeal = before.hand_name !== now.hand_name;
  if (isNewDeal || (before.pass_to && !now.pass_to)) {
    for (const delay of [0, 0.07, 0.14]) snap(audio, delay);
  } else if (now.cards_played > before.cards_played) {
    snap(audio);
    const trick = now.cards_played % 4 === 0 ? now.last?.trick : undefined;
    if (now.result) tune(audio, [523, 659, 784]);
    else if (trick?.winner === 0 && trick.points)
      tune(audio, trick.points > 4 ? [294, 220] : [294]);
  }
}
