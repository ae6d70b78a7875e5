// What both defaulting webhooks of owners do.
import { randomBytes } from 'node:crypto';
import { LBServiceGroup } from '../../../crds/epic/lbservicegroup.ts';
import { FINALIZER, labelOf, OWNING_GROUP } from '../../../crds/epic/names.ts';
import { may } from '../../../shared/functions/rights.ts';
import type { Review } from '../../../shared/functions/webhook.ts';
import { isLabelValue } from '../../../shared/kinds/labels.ts';
import { describe, isLive } from '../../../shared/kinds/object.ts';
import { addFinalizer } from '../../../shared/reconcile/finalizers.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { assignAddresses, withdrawAddresses } from '../addresses/assign.ts';
import { addressOf } from '../addresses/register.ts';
import { SEEDING_RIGHTS } from '../addresses/seeding.ts';
import { copyFromGroup } from '../owners/defaults.ts';
import { dnsEndpoint } from '../owners/dns.ts';
import { kindOf } from '../owners/owner.ts';
import type { Owner } from '../owners/owner.ts';
import { prefixOf } from '../owners/references.ts';
import { repeat, unmarkRepeat } from './repeats.ts';

export const DEFAULTING_RIGHTS = [may(['get'], LBServiceGroup), ...SEEDING_RIGHTS];

export async function defaultOwner(owner: Owner, review: Review): Promise<void> {
  const { kube } = review;
  addFinalizer(owner, FINALIZER);
  unmarkRepeat(owner);
  if (!settleName(owner)) return;
  const { namespace } = owner.metadata;
  const [group, namesake] = await Promise.all([
    kube.get(LBServiceGroup, { namespace, name: labelOf(owner, OWNING_GROUP) }),
    kube.get(kindOf(owner), owner.metadata),
  ]);
  // Validation says what is missing.
  if (!group) return;
  copyFromGroup(owner, group);
  if (namesake && isLive(namesake)) return repeat(owner, namesake);

  const hasOwnRecord = Boolean(addressOf(owner, 'public') && owner.spec.endpoints?.length);
  try {
    await assignAddresses(owner, await prefixOf(kube, group), namesake, review);
    if (!hasOwnRecord)
      (owner.spec.endpoints ??= []).push(dnsEndpoint(owner, group, addressOf(owner, 'public')));
  } catch (error) {
    await withdrawAddresses(owner, review);
    throw error;
  }
}

/** A reservation names its holder, so a generated name is chosen here. False if the API server will refuse it. */
function settleName(owner: Owner): boolean {
  const { metadata } = owner;
  if (!metadata.name && metadata.generateName)
    metadata.name = metadata.generateName.slice(0, 55) + randomBytes(4).toString('hex');
  if (!metadata.name) return false;
  if (isLabelValue(metadata.name)) return true;
  throw new Invalid(
    'InvalidName',
    `${describe(owner)}: the name becomes a label's value, so use at most 63 letters, digits, dashes and dots`,
  );
}
