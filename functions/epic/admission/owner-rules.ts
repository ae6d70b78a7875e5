// What both validating webhooks of owners check. The CRDs keep the addresses from changing.
import { Account } from '../../../crds/epic/account.ts';
import { LBServiceGroup } from '../../../crds/epic/lbservicegroup.ts';
import { labelOf, OWNING_GROUP } from '../../../crds/epic/names.ts';
import { reservationRights } from '../../../shared/addresses/reservation.ts';
import { may } from '../../../shared/functions/rights.ts';
import type { Right } from '../../../shared/functions/rights.ts';
import type { Review } from '../../../shared/functions/webhook.ts';
import type { Kind } from '../../../shared/kinds/kind.ts';
import { describe, isLive } from '../../../shared/kinds/object.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { allocationFailed, withdrawAddresses } from '../addresses/assign.ts';
import { addressOf, OPERATOR } from '../addresses/register.ts';
import { kindOf } from '../owners/owner.ts';
import type { Owner } from '../owners/owner.ts';
import { accountOf, groupOfOwner } from '../owners/references.ts';
import { differs } from './conditions.ts';
import { checkNoRepeat } from './repeats.ts';

export const GROUP_CHANGES = differs(`metadata.?labels[?'${OWNING_GROUP}']`);

export function validationRights(kind: Kind): Right[] {
  const reads = [kind, LBServiceGroup, Account].map((each) => may(['get'], each));
  return [...reads, ...reservationRights(OPERATOR, ['delete'])];
}

/** `checkMore` adds the kind's own checks. A refusal gives back the addresses that defaulting reserved. */
export async function checkNewOwner(
  owner: Owner,
  review: Review,
  checkMore?: (account: Account, predecessor: Owner | undefined) => Promise<void>,
): Promise<void> {
  const { kube } = review;
  const account = groupOfOwner(kube, owner).then((group) => accountOf(kube, group));
  const [namesake] = await Promise.all([
    kube.get(kindOf(owner), owner.metadata),
    account.catch(() => undefined),
  ]);
  // The API server's own "already exists" is the answer.
  if (namesake && isLive(namesake)) return;
  checkNoRepeat(owner);
  try {
    const found = await account;
    if (!addressOf(owner, 'public')) throw allocationFailed(owner, 'the defaulting webhook gave it none');
    await checkMore?.(found, namesake);
  } catch (error) {
    await withdrawAddresses(owner, review);
    throw error;
  }
}

export function checkSameGroup(owner: Owner, old: Owner): void {
  const group = labelOf(old, OWNING_GROUP);
  if (!group || labelOf(owner, OWNING_GROUP) === group) return;
  throw new Invalid(
    'Immutable',
    `${describe(owner)}: the label ${OWNING_GROUP} cannot be changed; delete the object and create it again`,
  );
}
