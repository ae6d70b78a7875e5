import type { Release } from '../../../crds/fleet/cluster.ts';
import { HelmRelease, HelmRepository } from '../../../crds/fleet/third-party.ts';
import { FLUX_SYSTEM, inManaged, resource } from '../outputs/output.ts';
import type { Output } from '../outputs/output.ts';

const INTERVAL = '10m';

export function repositoryOf({ name, repoURL }: Release, secretName?: string): Output {
  const type = repoURL.startsWith('oci://') ? 'oci' : undefined;
  const secretRef = secretName && { name: secretName };
  const spec = { type, url: repoURL, interval: INTERVAL, secretRef };
  return { ...resource(HelmRepository, inManaged(FLUX_SYSTEM, name), spec), part: name };
}

export function releaseOf(
  { name, namespace, chart, version, values }: Release,
  valuesFrom?: object[],
): Output {
  const spec = {
    interval: INTERVAL,
    releaseName: name,
    targetNamespace: namespace,
    install: { createNamespace: true },
    chart: { spec: { chart, version, sourceRef: { kind: HelmRepository.kind, name } } },
    values,
    valuesFrom,
  };
  return { ...resource(HelmRelease, inManaged(FLUX_SYSTEM, name), spec), part: name };
}
