/** Quiet sounds, made of tones and filtered noise as they are needed. They are off until the user switches them on. */

import { t } from "../i18n.js";
import { preference } from "../state.js";
import { Switch } from "./choices.js";
import { html } from "./html.js";

/**
 * @typedef {object} Voice Starts sharply and dies away, while its pitch slides.
 * @property {"sine" | "triangle" | "lowpass" | "bandpass"} shape A wave, or the filter that noise goes through.
 * @property {number[]} hz The pitch at its start, and at its end if that differs.
 * @property {number} seconds
 * @property {number} gain
 * @property {number} [after] Seconds from the start of the sound.
 */
/** @typedef {"dice" | "hit" | "miss" | "arrow" | "blast" | "fall" | "turn"} Sound */

/** @type {Record<Sound, Voice[]>} */
const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.22, 0.31].map((after, n) => ({
    shape: "bandpass",
    hz: [2600 - 250 * n],
    seconds: 0.04,
    gain: 0.3 - 0.04 * n,
    after,
  })),
  hit: [
    { shape: "triangle", hz: [220, 80], seconds: 0.16, gain: 0.2 },
    { shape: "bandpass", hz: [1800, 600], seconds: 0.09, gain: 0.25 },
  ],
  miss: [{ shape: "bandpass", hz: [500, 1800], seconds: 0.25, gain: 0.2 }],
  arrow: [
    { shape: "triangle", hz: [330, 260], seconds: 0.08, gain: 0.1 },
    { shape: "bandpass", hz: [4000, 1500], seconds: 0.3, gain: 0.14 },
  ],
  blast: [
    { shape: "lowpass", hz: [1600, 120], seconds: 0.9, gain: 0.35 },
    { shape: "sine", hz: [110, 40], seconds: 0.6, gain: 0.18 },
  ],
  fall: [
    { shape: "triangle", hz: [260, 70], seconds: 0.35, gain: 0.14 },
    { shape: "lowpass", hz: [600, 150], seconds: 0.2, gain: 0.4, after: 0.2 },
  ],
  turn: [587, 880].map((hz, n) => ({ shape: "sine", hz: [hz], seconds: 1, gain: 0.18, after: 0.16 * n })),
};
const ATTACK_SECONDS = 0.008;
const SILENT = 0.001;

// Under the name that browsers have already stored for the chime, which was the only sound.
export const soundsOn = preference("turn-chime", false);

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** A browser lets a page make sounds only after a press or a key. */
function wake() {
  if (!soundsOn.peek()) return undefined;
  audio ??= new AudioContext();
  return audio.resume();
}
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

/** @param {AudioContext} context */
function noiseFor(context) {
  if (!noise) {
    noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise });
}

/** @param {AudioContext} context @param {Voice} voice */
function sound(context, { shape, hz: [first, last = first], seconds, gain, after = 0 }) {
  const [start, end] = [context.currentTime + after, context.currentTime + after + seconds];
  const pitched =
    shape === "lowpass" || shape === "bandpass"
      ? new BiquadFilterNode(context, { type: shape })
      : new OscillatorNode(context, { type: shape });
  const source = pitched instanceof OscillatorNode ? pitched : noiseFor(context);
  const volume = new GainNode(context, { gain: 0 });
  pitched.frequency.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end);
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
  volume.gain.exponentialRampToValueAtTime(SILENT, end);
  if (source !== pitched) source.connect(pitched);
  pitched.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {Sound} name */
export function playSound(name) {
  wake();
  // A context that is still asleep would save its sounds up, and play them all at the first press.
  if (soundsOn.peek() && audio?.state === "running") for (const voice of SOUNDS[name]) sound(audio, voice);
}

export function SoundSetting() {
  const set = async (/** @type {boolean} */ on) => {
    soundsOn.value = on;
    await wake();
    playSound("dice");
  };
  return html`<${Switch} label=${t("Sounds")} checked=${soundsOn.value} onChange=${set} />`;
}
