import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a write to come back as an event. */
const QUIET_MS = 300;
const POLL_MS = 50;
const LIMIT_SECONDS = 300;

/** Knows whether anything is on its way to a function, or being handled by one. */
export class Activity {
  #underWay = 0;
  #changes = 0;

  async during<T>(work: () => Promise<T>): Promise<T> {
    this.#underWay++;
    try {
      return await work();
    } finally {
      this.#underWay--;
      this.touch();
    }
  }

  touch(): void {
    this.#changes++;
  }

  /** `roundTrip` goes to the API server, so that on a busy machine the wait stretches as its events do. */
  async quiet(roundTrip: () => Promise<unknown>): Promise<void> {
    const end = performance.now() + LIMIT_SECONDS * 1000;
    while (performance.now() < end) {
      const before = this.#changes;
      const isQuiet = (): boolean => this.#underWay === 0 && this.#changes === before;
      let waited = 0;
      do {
        await sleep(POLL_MS);
        waited += POLL_MS;
        if (isQuiet()) await roundTrip();
      } while (isQuiet() && waited < QUIET_MS);
      if (isQuiet()) return;
    }
    throw new Error(`the functions are still busy after ${LIMIT_SECONDS} s`);
  }
}
