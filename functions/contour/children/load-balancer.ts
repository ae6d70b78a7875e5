import type { ProviderParameters, Publishing } from '../../../crds/contour/publishing.ts';

const BETA = 'service.beta.kubernetes.io';

/** An empty or undefined value leaves the annotation out. */
type Annotations = Record<string, string | undefined>;

export interface CloudSettings {
  annotations: Record<string, string>;
  address: string | undefined;
}

/** What tells a cloud's controller which load balancer to make. */
export function cloudSettingsOf({
  scope,
  providerParameters = {},
}: Required<Publishing>['loadBalancer']): CloudSettings {
  const annotate = { AWS: aws, Azure: azure, GCP: gcp }[providerParameters.type ?? 'AWS'];
  const entries = Object.entries(annotate(providerParameters, scope === 'Internal'));
  return {
    annotations: Object.fromEntries(entries.flatMap(([key, value]) => (value ? [[key, value]] : []))),
    address: providerParameters.azure?.address ?? providerParameters.gcp?.address,
  };
}

/** No PROXY protocol: Envoy would not expect it, and would refuse every connection. */
function aws({ aws: given = {} }: ProviderParameters, isInternal: boolean): Annotations {
  const scope = isInternal ? { [`${BETA}/aws-load-balancer-internal`]: 'true' } : {};
  if (given.type !== 'NLB') return { [`${BETA}/aws-load-balancer-backend-protocol`]: 'tcp', ...scope };
  return {
    [`${BETA}/aws-load-balancer-type`]: 'nlb',
    [`${BETA}/aws-load-balancer-eip-allocations`]: isInternal ? undefined : given.allocationIds?.join(','),
    ...scope,
  };
}

function azure({ azure: given = {} }: ProviderParameters, isInternal: boolean): Annotations {
  if (!isInternal) return { [`${BETA}/azure-load-balancer-resource-group`]: given.resourceGroup };
  return {
    [`${BETA}/azure-load-balancer-internal`]: 'true',
    [`${BETA}/azure-load-balancer-internal-subnet`]: given.subnet,
  };
}

function gcp({ gcp: given = {} }: ProviderParameters, isInternal: boolean): Annotations {
  if (!isInternal) return {};
  return {
    'cloud.google.com/load-balancer-type': 'Internal',
    'networking.gke.io/load-balancer-type': 'Internal',
    'networking.gke.io/internal-load-balancer-subnet': given.subnet,
  };
}
