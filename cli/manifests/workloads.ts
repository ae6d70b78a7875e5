import { isWebhook } from '../../shared/server/host.ts';
import { KnativeService } from './knative-kinds.ts';
import type { Destination } from './knative-kinds.ts';
import type { Configured } from './settings.ts';

export const FRONT = 'admission-front';
export const CATCH_UP = 'catch-up';

/** Functions that share a process. Its name is that of its Service or DaemonSet, and of its account. */
export interface Workload {
  name: string;
  functions: Configured[];
}

export interface Layout {
  workloads: Workload[];
  /** Webhooks that the front runs itself. */
  inFront: Configured[];
}

/** Which functions give up a Service of their own. */
export interface Sharing {
  reconcilers: boolean;
  webhooks: boolean;
}

export function layOut(operator: string, functions: Configured[], sharing: Sharing): Layout {
  // One that may fail to start must not take others with it.
  const movable = functions.filter(({ fn, missing }) => fn.type !== 'resident' && missing.length === 0);
  // The front's pod is the same whatever is installed, so it cannot be given an operator's secrets.
  const inFront = movable.filter(
    ({ fn, deferred }) => sharing.webhooks && isWebhook(fn) && deferred.length === 0,
  );
  const shared = movable.filter(({ fn }) => sharing.reconcilers && !isWebhook(fn));
  const alone = functions.filter((one) => !inFront.includes(one) && !shared.includes(one));
  return {
    workloads: [
      ...(shared.length > 0 ? [{ name: `${operator}-reconcilers`, functions: shared }] : []),
      ...alone.map((one) => ({ name: one.fn.name, functions: [one] })),
    ],
    inFront,
  };
}

export function destinationOf(service: string, functionName: string): Destination {
  const { apiVersion, kind } = KnativeService;
  return { ref: { apiVersion, kind, name: service }, uri: `/${functionName}` };
}
