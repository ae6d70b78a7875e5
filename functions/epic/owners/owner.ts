// An owner is a GWProxy or a LoadBalancer: the two kinds that hold an address and run Envoy pods.
import { GWProxy } from '../../../crds/epic/gwproxy.ts';
import { LoadBalancer } from '../../../crds/epic/loadbalancer.ts';
import { isKind } from '../../../shared/kinds/kind.ts';
import type { Kind } from '../../../shared/kinds/kind.ts';
import { oldestFirst } from '../../../shared/kinds/object.ts';
import type { ListOptions, Reader } from '../../../shared/kube/client.ts';

export type Owner = GWProxy | LoadBalancer;

export const OWNER_KINDS: Kind<Owner>[] = [GWProxy, LoadBalancer];

export function isProxy(owner: Owner): owner is GWProxy {
  return isKind(GWProxy, owner);
}

export function kindOf(owner: Owner): Kind<Owner> {
  return isProxy(owner) ? GWProxy : LoadBalancer;
}

/** Of both kinds, terminating ones included, oldest first. */
export async function listOwners(kube: Reader, options?: ListOptions): Promise<Owner[]> {
  const lists = await Promise.all(OWNER_KINDS.map((kind) => kube.list(kind, options)));
  return lists.flat().sort(oldestFirst);
}
