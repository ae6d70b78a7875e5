import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../shared/kube/errors.ts';

const LIMIT_SECONDS = 180;
const POLL_MS = 100;

/** Polls until `check` is true. An error counts as "not yet". */
export async function waitUntil(what: string, check: () => unknown, signal?: AbortSignal): Promise<void> {
  const end = performance.now() + LIMIT_SECONDS * 1000;
  let lastError = '';
  while (performance.now() < end) {
    signal?.throwIfAborted();
    try {
      if (await check()) return;
    } catch (error) {
      lastError = `: ${messageOf(error)}`;
    }
    await sleep(POLL_MS);
  }
  throw new Error(`gave up after ${LIMIT_SECONDS} s of waiting until ${what}${lastError}`);
}
