import { may } from '../../../shared/functions/rights.ts';
import type { Right, Verb } from '../../../shared/functions/rights.ts';
import { Lease } from '../../../shared/kinds/builtin.ts';
import { controllerReference } from '../../../shared/kinds/object.ts';
import type { KubeObject } from '../../../shared/kinds/object.ts';
import type { LeaseTerms } from '../../../shared/reconcile/lease.ts';

export const DEADLINE_SECONDS = 60;
export const LEASE_LABEL = 'fleet.knop.dev/lease';
export const LAST_COMPLETED = 'fleet.knop.dev/last-completed';

/** The Lease is both the lock on an object and the record of work that the watchdog reads. */
export function leaseTerms(object: KubeObject): LeaseTerms {
  const kind = object.kind.toLowerCase();
  const { name, namespace } = object.metadata;
  const ownerReferences = [{ ...controllerReference(object), blockOwnerDeletion: false }];
  return {
    metadata: { namespace, name: `${kind}-${name}`, labels: { [LEASE_LABEL]: kind }, ownerReferences },
    seconds: 2 * DEADLINE_SECONDS,
    completedAnnotation: LAST_COMPLETED,
  };
}

export function leaseRights(verbs: Verb[]): Right[] {
  return [may(verbs, Lease, { confinedTo: { labels: { [LEASE_LABEL]: true } } })];
}
