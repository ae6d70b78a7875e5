// Clients share a gateway by creating it again, and count on the API server's own "already exists".
import { describe } from '../../../shared/kinds/object.ts';
import { Waiting } from '../../../shared/reconcile/outcomes.ts';
import { isProxy } from '../owners/owner.ts';
import type { Owner } from '../owners/owner.ts';

/** Tells validation that the addresses are only borrowed, and have no reservation of their own. */
const REPEAT = 'knop.dev/repeat';

/** Changes the owner in place, so that it passes admission at no cost to the pool. */
export function repeat(owner: Owner, stored: Owner): void {
  (owner.metadata.annotations ??= {})[REPEAT] = 'true';
  owner.spec['public-address'] = stored.spec['public-address'];
  owner.spec.endpoints = stored.spec.endpoints;
  if (isProxy(owner) && isProxy(stored)) owner.spec['alt-address'] = stored.spec['alt-address'];
}

export function unmarkRepeat(owner: Owner): void {
  delete owner.metadata.annotations?.[REPEAT];
}

/** For an owner with no live namesake. Addresses that it borrowed from one may be someone else's by now. */
export function checkNoRepeat(owner: Owner): void {
  if (!owner.metadata.annotations?.[REPEAT]) return;
  throw new Waiting('JustDeleted', `${describe(owner)} was deleted during this create; try again`);
}
