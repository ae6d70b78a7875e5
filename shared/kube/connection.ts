import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '../kinds/object.ts';
import { apiCallSeconds } from '../telemetry/metrics.ts';
import { ApiError, messageOf } from './errors.ts';
import type { ApiRequest, ApiResponse, Transport } from './transport.ts';

const CALL_TIMEOUT_MS = 10_000;
const THROTTLED_ATTEMPTS = 4;

export type Call = Omit<ApiRequest, 'timeoutMs'> & { timeoutMs?: number };

/** The time that one piece of work may take, and what it has done so far. */
export class Budget {
  /** Calls that changed an object. */
  writes = 0;
  /** Calls that have not been answered yet. */
  readonly pending = new Set<Call>();
  readonly #end: number;

  constructor(milliseconds: number) {
    this.#end = performance.now() + milliseconds;
  }

  get remainingMs(): number {
    return Math.max(0, Math.ceil(this.#end - performance.now()));
  }
}

export function callText({ method, path }: Call): string {
  return `${method} ${path.split('?')[0]}`;
}

/** Makes a call within its deadline, backs off when throttled, and throws an ApiError unless it succeeds. */
export async function exchange(transport: Transport, call: Call, budget?: Budget): Promise<unknown> {
  budget?.pending.add(call);
  try {
    for (let attempt = 1; ; attempt++) {
      const { status, body, retryAfterSeconds } = await attemptOnce(transport, call, budget);
      if (status >= 200 && status < 300) return body;
      const delayMs = retryAfterSeconds ? retryAfterSeconds * 1000 : 50 * 2 ** attempt;
      const canWait = attempt < THROTTLED_ATTEMPTS && delayMs < (budget?.remainingMs ?? CALL_TIMEOUT_MS);
      if (status !== 429 || !canWait) throw new ApiError(callText(call), status, isRecord(body) ? body : {});
      await sleep(delayMs);
    }
  } finally {
    budget?.pending.delete(call);
  }
}

async function attemptOnce(transport: Transport, call: Call, budget?: Budget): Promise<ApiResponse> {
  const timeoutMs = Math.min(call.timeoutMs ?? CALL_TIMEOUT_MS, budget?.remainingMs ?? Infinity);
  if (timeoutMs === 0) throw new ApiError(callText(call), 0, { message: 'the deadline has passed' });
  const method = call.onLine ? 'WATCH' : call.method;
  const done = apiCallSeconds.startTimer();
  try {
    const response = await transport({ ...call, timeoutMs });
    done({ method, code: response.status });
    return response;
  } catch (error) {
    done({ method, code: 0 });
    throw new ApiError(callText(call), 0, { message: messageOf(error) });
  }
}
