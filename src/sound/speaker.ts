import type { GameEvent } from '../engine/events.ts';
import type { Note } from './notes.ts';
import { soundOfTurn, type TurnStates } from './turn-sound.ts';

const VOLUME = 0.12;
/** A running audio context keeps the processor awake, so it is put to sleep after this much silence. */
const SILENCE_MS = 8000;

/** A small synthesiser. Where there is no audio, or before the first gesture, it stays silent. */
export class Speaker {
  readonly #enabled: () => boolean;
  #audio: { context: AudioContext; noise: AudioBuffer } | null = null;
  #playing: GainNode | null = null;
  #sleepTimer: number | undefined;
  /** When the last note ends, by the audio context's clock. */
  #quietAt = 0;

  constructor(enabled: () => boolean) {
    this.#enabled = enabled;
    // Every gesture, not only the first: a phone call or a locked screen suspends the context.
    // Browsers have no event for a gamepad's press, so input/gamepad.ts sends one.
    for (const type of ['keydown', 'pointerup', 'touchend', 'gamepadpress'])
      window.addEventListener(type, () => this.#wake(), true);
    document.addEventListener(
      'visibilitychange',
      () => document.hidden && this.#audio?.context.suspend().catch(() => {}),
    );
  }

  playTurn(events: readonly GameEvent[], states: TurnStates): void {
    this.play(soundOfTurn(events, states));
  }

  /** Plays notes in place of whatever is still sounding, as a new turn also cuts the last one's animation short. */
  play(notes: readonly Note[]): void {
    if (!this.#audio || !this.#enabled()) return;
    const { context, noise } = this.#audio;
    if (context.state !== 'running') this.#wake();
    this.#playing?.gain.setTargetAtTime(0, context.currentTime, 0.03);
    const out = new GainNode(context, { gain: VOLUME });
    out.connect(context.destination);
    this.#playing = out;
    this.#quietAt = context.currentTime + Math.max(0, ...notes.map(({ at, length }) => at + length));
    let sounding = notes.length;
    for (const { wave, pitch, at, length, loudness } of notes) {
      const [start, end] = [context.currentTime + at, context.currentTime + at + length];
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(loudness, start + 0.008)
        .exponentialRampToValueAtTime(0.001, end);
      const voice =
        wave === 'noise'
          ? new BiquadFilterNode(context, { type: 'bandpass' })
          : new OscillatorNode(context, { type: wave });
      voice.frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1], end);
      voice.connect(envelope).connect(out);
      const source =
        voice instanceof OscillatorNode ? voice : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      if (source !== voice) source.connect(voice);
      source.onended = (): void => {
        if (--sounding === 0) out.disconnect();
      };
      source.start(start);
      source.stop(end);
    }
    this.#sleepLater(context);
  }

  #wake(): void {
    if (!this.#enabled() || typeof AudioContext === 'undefined') return;
    if (this.#audio) {
      const { context } = this.#audio;
      if (context.state !== 'running') context.resume().catch(() => {});
      this.#sleepLater(context);
    } else if (navigator.userActivation?.hasBeenActive !== false) {
      // Opening the sound card takes longer than a frame, so the first step is drawn before it.
      requestAnimationFrame(() => setTimeout(() => this.#createContext()));
    }
  }

  #createContext(): void {
    if (this.#audio) return;
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    this.#audio = { context, noise };
    this.#sleepLater(context);
  }

  #sleepLater(context: AudioContext): void {
    clearTimeout(this.#sleepTimer);
    const delay = Math.max(SILENCE_MS, 1000 * (this.#quietAt - context.currentTime));
    this.#sleepTimer = window.setTimeout(() => context.suspend().catch(() => {}), delay);
  }
}
