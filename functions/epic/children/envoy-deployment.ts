import type { GWProxy } from '../../../crds/epic/gwproxy.ts';
import { OWNING_PROXY, PART_OF_EPIC } from '../../../crds/epic/names.ts';
import { EnvoyDeployment } from '../../../crds/epic/third-party.ts';
import { objectOf } from '../../../shared/kinds/object.ts';
import { envoyImage, replicasOf } from '../owners/references.ts';
import type { Setting } from '../owners/references.ts';
import { networksAnnotation } from './networks.ts';
import { DISCOVERY_SERVICE, envoyEnv } from './pod-parts.ts';
import { containerPorts } from './ports.ts';

export function envoyDeployment(proxy: GWProxy, setting: Setting): EnvoyDeployment {
  const { name, namespace } = proxy.metadata;
  const ports = containerPorts(proxy);
  return {
    ...objectOf(EnvoyDeployment, { name, namespace }),
    spec: {
      discoveryServiceRef: DISCOVERY_SERVICE,
      envoyConfigRef: name,
      image: envoyImage(setting),
      replicas: { static: replicasOf(proxy, setting) },
      ports: ports.length > 0 ? ports : undefined,
      extraLabels: { ...PART_OF_EPIC, [OWNING_PROXY]: name },
      annotations: networksAnnotation(proxy, setting.prefix),
      envVars: envoyEnv(setting.epic.spec['service-cidr']),
    },
  };
}
