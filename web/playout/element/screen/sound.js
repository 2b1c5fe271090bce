/** The element's sounds, made from tones and noise. This is loaded only once sound is on. */

/** @typedef {{from: number, to?: number, seconds: number, volume: number, wave?: OscillatorType, delay?: number}} Voice Pitches in Hz. With no wave, it is noise. */

/** @type {(pitches: number[], gap: number) => Voice[]} */
const tune = (pitches, gap) =>
  pitches.map((from, i) => ({ from, seconds: 0.3, volume: 0.16, wave: "triangle", delay: i * gap }));

/** @type {Record<string, Voice[]>} The first four are in the order of po_sound. */
const SOUNDS = {
  0: [{ from: 620, to: 240, seconds: 0.05, volume: 0.25, wave: "triangle" }],
  1: [{ from: 700, to: 2200, seconds: 0.13, volume: 0.2 }],
  2: [
    { from: 190, to: 60, seconds: 0.18, volume: 0.4, wave: "sine" },
    { from: 1100, to: 400, seconds: 0.07, volume: 0.5 },
  ],
  3: tune([988, 1319], 0.06),
  win: tune([523, 659, 784, 1047], 0.11),
  loss: tune([392, 330, 262], 0.16),
  end: tune([523, 523], 0.16),
};
const SILENT = 0.0001;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 * @param {number} start
 */
function sing(audio, { from, to = from, seconds, volume, wave }, start) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const pitched = wave ? new OscillatorNode(audio, { type: wave }) : new BiquadFilterNode(audio, { type: "bandpass" });
  const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(audio, { buffer: noise });
  const fader = new GainNode(audio, { gain: 0 });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  fader.gain.setValueAtTime(SILENT, start).exponentialRampToValueAtTime(volume, start + 0.005);
  fader.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  if (source !== pitched) source.connect(pitched);
  pitched.connect(fader).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Until the visitor has touched the page a browser plays nothing, and what was asked for meanwhile is dropped.
 * @param {string | number} name
 * @param {number} seconds From now.
 */
export function play(name, seconds) {
  if (!context && navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  if (audio.state !== "running") return void audio.resume();
  for (const voice of SOUNDS[name]) sing(audio, voice, audio.currentTime + Math.max(seconds, 0) + (voice.delay ?? 0));
}
