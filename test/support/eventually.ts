import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `check` returns something truthy without throwing, and returns that. */
export async function eventually<T>(what: string, check: () => T | Promise<T>, seconds = 60) {
  const end = performance.now() + seconds * 1000;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 250)) {
    let cause;
    try {
      const value = await check();
      if (value) return value as Exclude<NonNullable<T>, false>;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > end) throw new Error(`not within ${seconds} s: ${what}`, { cause });
    await sleep(pause);
  }
}
