import { setTimeout as sleep } from 'node:timers/promises';
import { isConflict } from './errors.ts';

const ATTEMPTS = 40;

/** Repeats a read-modify-write that lost a race, with jitter so that the losers do not meet again. */
export async function retryingConflicts<T>(readAndWrite: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await readAndWrite();
    } catch (error) {
      if (!isConflict(error) || attempt === ATTEMPTS) throw error;
      await sleep(Math.random() * Math.min(5 * attempt, 100));
    }
  }
}
