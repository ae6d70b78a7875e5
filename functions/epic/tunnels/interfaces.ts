import { ENVOY_POD } from '../../../crds/epic/names.ts';
import { Pod } from '../../../shared/kinds/builtin.ts';
import type { Kube } from '../../../shared/kube/client.ts';
import { ignoring } from '../../../shared/kube/errors.ts';

const ANNOTATIONS = ['epic.acnodal.io/ifindex', 'epic.acnodal.io/ifname'];

/** Makes setup-network examine a node's Envoy pods again. Returns how many had anything to clear. */
export async function clearInterfaces(kube: Kube, node: string): Promise<number> {
  const pods = await kube.list(Pod, {
    labels: ENVOY_POD,
    fields: { 'spec.nodeName': node },
    metadataOnly: true,
  });
  const examined = pods.filter(({ metadata }) =>
    ANNOTATIONS.some((name) => metadata.annotations?.[name] !== undefined),
  );
  const patch = { metadata: { annotations: Object.fromEntries(ANNOTATIONS.map((name) => [name, null])) } };
  for (const { metadata } of examined) await kube.patch(Pod, metadata, patch).catch(ignoring(404));
  return examined.length;
}
