// What both reconcilers do around their own work: the Lease, the conditions and the timer.
import type { Kind } from '../../../shared/kinds/kind.ts';
import { describe, isLive } from '../../../shared/kinds/object.ts';
import { ApiError, isConflict, isNamespaceTerminating } from '../../../shared/kube/errors.ts';
import { conditionOf } from '../../../shared/reconcile/conditions.ts';
import { withLease } from '../../../shared/reconcile/lease.ts';
import { Invalid, reportable } from '../../../shared/reconcile/outcomes.ts';
import type { Waiting } from '../../../shared/reconcile/outcomes.ts';
import type { Pass } from '../../../shared/reconcile/pass.ts';
import { secondsSince } from '../inputs/durations.ts';
import { leaseTerms } from './leases.ts';
import type { ReconcileMetrics } from './metrics.ts';
import { PROGRESSING } from './wait-for-set.ts';
import type { Progressing, ProgressPass } from './wait-for-set.ts';

/** Nothing tells us of a change in a managed cluster, so it is polled. */
export const POLL_SECONDS = 15;

export type Problem = Invalid | Waiting;

type TurnPass = ProgressPass & Pick<Pass, 'kube' | 'log' | 'condition' | 'againIn'>;

/** `isNamespaceGoing`: nothing more can be created beside the object, not even its Lease. */
type Work = (circumstances: { isNamespaceGoing: boolean }) => Promise<void>;

/** What to tell the user about an error. Conflicts and transient errors are thrown again. */
export function problemOf(error: unknown): Problem {
  const problem = isConflict(error) ? undefined : reportable(error);
  if (!problem) throw error;
  return problem;
}

/** Runs `work` under the object's Lease, and reports how it ended. */
export async function takeTurn(
  { kind, metrics }: { kind: Kind; metrics: ReconcileMetrics },
  object: Progressing,
  pass: TurnPass,
  work: Work,
): Promise<void> {
  if (object.status?.observedGeneration !== object.metadata.generation)
    pass.status({ waitingSince: undefined });
  const attempt = async (isNamespaceGoing: boolean): Promise<Problem | undefined> => {
    await confirmCurrent(kind, object, pass);
    const done = metrics.seconds.startTimer();
    return work({ isNamespaceGoing })
      .then(() => undefined, problemOf)
      .finally(done);
  };
  const problem = await withLease(pass, leaseTerms(object), () => attempt(false)).catch((error: unknown) => {
    if (isLive(object) || !isNamespaceTerminating(error)) throw error;
    return attempt(true);
  });
  metrics.results.inc({ reason: problem?.reason ?? 'Reconciled' });
  report(object, pass, problem);
  if (problem) throw problem;
}

/** The object was read before the Lease was taken. A stale one could bring back what the last holder removed. */
async function confirmCurrent(kind: Kind, object: Progressing, { kube }: TurnPass): Promise<void> {
  const current = await kube.get(kind, object.metadata);
  if (current?.metadata.resourceVersion === object.metadata.resourceVersion) return;
  throw new ApiError(`GET ${describe(object)}`, 409, { message: 'it changed before the Lease was taken' });
}

function report(object: Progressing, pass: TurnPass, problem: Problem | undefined): void {
  const isStalled = problem instanceof Invalid;
  const { reason = 'Reconciled', message = '' } = problem ?? {};
  const off = { status: false, reason, message: '' };
  pass.condition('Reconciling', problem && !isStalled ? { status: true, reason, message } : off);
  pass.condition('Stalled', isStalled ? { status: true, reason, message } : off);
  pass.status({ observedGeneration: object.metadata.generation });
  if (problem || isLive(object)) pass.againIn(pass.settings.RESYNC_INTERVAL);
  if (problem && !isStalled)
    pass.againIn(reason === PROGRESSING ? POLL_SECONDS : backOff(object, pass.now()));
}

/** The longer something has been wrong, the less often it is tried. */
function backOff(object: Progressing, now: Date): number {
  const ready = conditionOf(object, 'Ready');
  const since = object.metadata.deletionTimestamp ?? (ready?.status === 'False' && ready.lastTransitionTime);
  return Math.max(POLL_SECONDS, since ? Math.round(secondsSince(since, now) / 4) : 0);
}
