// The CRD has these defaults too, but an older CRD leaves them out of a Contour that has no spec.
import { DEFAULT_NAMESPACE } from '../../../crds/contour/contour.ts';
import type { Contour } from '../../../crds/contour/contour.ts';
import { DEFAULT_CONTAINER_PORTS } from '../../../crds/contour/publishing.ts';
import type { Publishing } from '../../../crds/contour/publishing.ts';

/** Where the children go. */
export function targetOf(contour: Pick<Contour, 'spec'>): string {
  return contour.spec?.namespace?.name ?? DEFAULT_NAMESPACE;
}

export function publishingOf(contour: Contour): Required<Publishing> {
  const {
    type = 'LoadBalancerService',
    containerPorts = DEFAULT_CONTAINER_PORTS,
    nodePorts = [],
    loadBalancer = {},
  } = contour.spec?.networkPublishing?.envoy ?? {};
  return { type, containerPorts, nodePorts, loadBalancer };
}

export function isGatewayMode(contour: Contour): boolean {
  return contour.spec?.gatewayClassRef !== undefined;
}

export function portNamed(ports: { name: string; portNumber?: number }[], name: string): number | undefined {
  return ports.find((port) => port.name === name)?.portNumber;
}
