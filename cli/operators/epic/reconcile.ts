import { ServicePrefix } from '../../../crds/epic/serviceprefix.ts';
import { whyIgnored } from '../../../functions/epic/addresses/prefix-rules.ts';
import { seedPrefix } from '../../../functions/epic/addresses/seeding.ts';
import { clearInterfaces } from '../../../functions/epic/tunnels/interfaces.ts';
import { Node } from '../../../shared/kinds/builtin.ts';
import { isKind } from '../../../shared/kinds/kind.ts';
import { describe, isLive } from '../../../shared/kinds/object.ts';
import type { KubeObject } from '../../../shared/kinds/object.ts';
import type { Kube } from '../../../shared/kube/client.ts';

/** A pass does these only when a record says that they are due. Whoever asks by name gets them regardless. */
export async function reconcile(object: KubeObject, kube: Kube): Promise<string | undefined> {
  const subject = describe(object);
  if (isKind(ServicePrefix, object) && isLive(object) && !whyIgnored(object)) {
    await seedPrefix(kube, object);
    return `${subject}: seeded; every stored address in its pools has a reservation`;
  }
  if (!isKind(Node, object)) return undefined;
  const cleared = await clearInterfaces(kube, object.metadata.name);
  return `${subject}: Envoy pods whose interface annotations were cleared: ${cleared}`;
}
