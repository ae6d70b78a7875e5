// The endpoints of a LoadBalancer: the RemoteEndpoints that are labelled for it.
import { isIP } from 'node:net';
import type { LoadBalancer } from '../../../crds/epic/loadbalancer.ts';
import { OWNING_LOADBALANCER } from '../../../crds/epic/names.ts';
import { RemoteEndpoint } from '../../../crds/epic/remoteendpoint.ts';
import { isLive } from '../../../shared/kinds/object.ts';
import type { Reader } from '../../../shared/kube/client.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import type { Endpoint } from './endpoint.ts';

export function remoteEndpointsOf(kube: Reader, { metadata }: LoadBalancer): Promise<RemoteEndpoint[]> {
  return kube.list(RemoteEndpoint, {
    namespace: metadata.namespace,
    labels: { [OWNING_LOADBALANCER]: metadata.name },
  });
}

export function balancerEndpoints(remotes: RemoteEndpoint[]): Endpoint[] {
  return remotes.flatMap((remote) => {
    if (!remote.spec || !isLive(remote) || faultOf(remote)) return [];
    const { cluster, address, port, 'node-address': nodeAddress = '' } = remote.spec;
    return [{ backend: cluster, address, nodeAddress, port: port.port, protocol: port.protocol || 'TCP' }];
  });
}

export function checkRemoteAddresses(remote: RemoteEndpoint): void {
  const fault = faultOf(remote);
  if (fault) throw new Invalid('InvalidAddress', fault);
}

function faultOf({ spec }: RemoteEndpoint): string | undefined {
  const { address = '', 'node-address': nodeAddress } = spec ?? {};
  if (!isIP(address)) return `bad input: can't parse address ${JSON.stringify(address)}`;
  if (nodeAddress && !isIP(nodeAddress))
    return `bad input: can't parse node-address ${JSON.stringify(nodeAddress)}`;
  return undefined;
}
