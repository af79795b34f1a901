import type { Quest } from '../engine/quest.ts';
import { rulesOf } from '../storage/drafts.ts';
import { explain } from '../ui/kit/notices.ts';
import { askWorker, wasCancelled } from '../worker/client.ts';
import type { Judgement } from './report.ts';

/** The solver waits for a pause this long, so that it is not started between two strokes. */
const PAUSE_MS = 250;

/** Keeps the solver at work on the latest quest, and only on that. */
export class Judge {
  onChange: () => void = () => {};
  onProgress: (fraction: number | null) => void = () => {};
  #judgement: Judgement = {};
  #rules: string | null = null;
  #working: AbortController | null = null;
  #timer: number | undefined;

  get judgement(): Judgement {
    return this.#judgement;
  }

  consider(quest: Quest | null): void {
    const rules = quest && rulesOf(quest);
    if (rules === this.#rules) return;
    this.rest();
    this.#rules = rules;
    this.#judgement = {};
    if (!quest) return;
    const working = new AbortController();
    this.#working = working;
    this.#timer = window.setTimeout(() => this.#judge(quest, working.signal), PAUSE_MS);
  }

  /** Frees the worker. Unfinished work begins again with the next `consider`. */
  rest(): void {
    if (!this.#working) return;
    clearTimeout(this.#timer);
    this.#working.abort();
    this.#working = null;
    this.#rules = null;
    this.onProgress(null);
  }

  async #judge(quest: Quest, signal: AbortSignal): Promise<void> {
    const controls = { signal, onProgress: this.onProgress };
    try {
      const verdict = await askWorker('verdict', quest, controls);
      this.#learn({ verdict });
      if (verdict.result !== 'unwinnable') this.#learn({ odds: await askWorker('odds', quest, controls) });
    } catch (error) {
      if (wasCancelled(error)) return;
      this.#learn({ failure: explain(error) });
    }
    this.#working = null;
    this.onProgress(null);
  }

  #learn(news: Judgement): void {
    this.#judgement = { ...this.#judgement, ...news };
    this.onChange();
  }
}
