import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import type { Outcome } from './outcomes.ts';

export const MAX_QUEUED_KEYS = 10_000;

/** One pass for a key at a time, and a bounded number of keys side by side. */
export class KeyQueue {
  readonly #run: (key: string) => Promise<Outcome>;
  readonly #limit: LimitFunction;
  /** Passes that have not begun, so whoever asks now can share them. */
  readonly #next = new Map<string, Promise<Outcome>>();
  readonly #running = new Map<string, Promise<Outcome>>();

  /** `run` must not throw. */
  constructor(concurrency: number, run: (key: string) => Promise<Outcome>) {
    this.#limit = pLimit(concurrency);
    this.#run = run;
  }

  /** The outcome of a pass that begins after this call. */
  pass(key: string): Promise<Outcome> {
    const shared = this.#next.get(key);
    if (shared) return shared;
    if (this.#next.size >= MAX_QUEUED_KEYS) {
      return Promise.resolve({
        type: 'busy',
        message: `${MAX_QUEUED_KEYS} objects are already waiting for a pass`,
      });
    }
    const queued = Promise.resolve(this.#running.get(key)).then(() => this.#limit(() => this.#begin(key)));
    this.#next.set(key, queued);
    return queued;
  }

  /** Resolves when no pass is running or waiting. */
  async drained(): Promise<void> {
    while (this.#next.size + this.#running.size > 0)
      await Promise.all([...this.#next.values(), ...this.#running.values()]);
  }

  #begin(key: string): Promise<Outcome> {
    this.#next.delete(key);
    const running = this.#run(key).finally(() => this.#running.delete(key));
    this.#running.set(key, running);
    return running;
  }
}
