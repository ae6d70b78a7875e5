import { labelOf, OWNING_GROUP } from '../../../crds/epic/names.ts';
import { may } from '../../../shared/functions/rights.ts';
import { Namespace } from '../../../shared/kinds/builtin.ts';
import { describe, isLive } from '../../../shared/kinds/object.ts';
import type { KubeObject } from '../../../shared/kinds/object.ts';
import type { Reader } from '../../../shared/kube/client.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { listOwners, OWNER_KINDS } from '../owners/owner.ts';

export const NAMESPACE_RIGHT = may(['get'], Namespace);
export const GUARD_RIGHTS = [NAMESPACE_RIGHT, ...OWNER_KINDS.map((kind) => may(['list'], kind))];

/** No guard may keep a namespace from ending. */
export async function isNamespaceEnding(kube: Reader, { metadata }: KubeObject): Promise<boolean> {
  const namespace = await kube.get(Namespace, { name: metadata.namespace ?? '' });
  return !namespace || !isLive(namespace);
}

/** The node agent releases an owner only while its group and that group's Account exist. */
export async function checkUnused(kube: Reader, object: KubeObject, groups: KubeObject[]): Promise<void> {
  const names = new Set(groups.map(({ metadata }) => metadata.name));
  const owners = await listOwners(kube, { namespace: object.metadata.namespace, metadataOnly: true });
  const [first, ...others] = owners.filter((owner) => names.has(labelOf(owner, OWNING_GROUP)));
  if (!first || (await isNamespaceEnding(kube, object))) return;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  throw new Invalid(
    'InUse',
    `${describe(object)} is used by ${describe(first)}${more}; delete those first, or the whole namespace`,
  );
}
