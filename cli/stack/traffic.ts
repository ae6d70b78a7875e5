import type { Transport } from '../../shared/kube/transport.ts';
import { Activity } from './knative/activity.ts';

/** Enough for any test, and a bound for a stack that runs for weeks. */
const MAX_WRITES = 100_000;

/** A record of the requests to functions, and of their writes. */
export class Traffic {
  readonly activity = new Activity();
  readonly #calls = new Map<string, number>();
  readonly #writes: { workload: string; call: string }[] = [];

  countCall(functionName: string): void {
    this.#calls.set(functionName, this.callsTo(functionName) + 1);
  }

  callsTo(functionName: string): number {
    return this.#calls.get(functionName) ?? 0;
  }

  writesBy(workload?: string): string[] {
    return this.#writes.filter((write) => !workload || write.workload === workload).map(({ call }) => call);
  }

  recording(workload: string, transport: Transport): Transport {
    return async (request) => {
      const response = await transport(request);
      if (request.method !== 'GET' && response.status < 300 && !request.path.includes('dryRun=')) {
        if (this.#writes.length < MAX_WRITES)
          this.#writes.push({ workload, call: `${request.method} ${request.path.split('?')[0]}` });
        if (workload !== 'catch-up') this.activity.touch();
      }
      return response;
    };
  }
}
