import type { LoadBalancer } from '../../../crds/epic/loadbalancer.ts';
import { ENVOY_POD, OWNING_LOADBALANCER } from '../../../crds/epic/names.ts';
import { Deployment } from '../../../shared/kinds/builtin.ts';
import { objectOf } from '../../../shared/kinds/object.ts';
import { envoyImage, replicasOf } from '../owners/references.ts';
import type { Setting } from '../owners/references.ts';
import { networksAnnotation } from './networks.ts';
import {
  CERTIFICATE_MOUNTS,
  CERTIFICATE_VOLUMES,
  EDS_HOST,
  EDS_SERVER,
  envoyEnv,
  WATCH_NAMESPACE,
} from './pod-parts.ts';
import { containerPorts } from './ports.ts';

/** Its image configures itself: a LoadBalancer has no EnvoyConfig. */
export function balancerDeployment(balancer: LoadBalancer, setting: Setting): Deployment {
  const { name, namespace } = balancer.metadata;
  const labels = { ...ENVOY_POD, [OWNING_LOADBALANCER]: name };
  // A server-side apply refuses two entries for one port and protocol.
  const ports = Map.groupBy(containerPorts(balancer), ({ port, protocol }) => `${port}/${protocol}`);
  const container = {
    // It is the proxy, but another name would restart it.
    name: EDS_SERVER,
    image: envoyImage(setting),
    imagePullPolicy: 'Always',
    env: [WATCH_NAMESPACE, ...envoyEnv(setting.epic.spec['service-cidr'])],
    ports: [...ports.values()]
      .flatMap((same) => same.slice(0, 1))
      .map((each) => ({ name: each.name || undefined, containerPort: each.port, protocol: each.protocol })),
    securityContext: {
      capabilities: { add: ['NET_ADMIN'] },
      allowPrivilegeEscalation: true,
      readOnlyRootFilesystem: false,
    },
    volumeMounts: CERTIFICATE_MOUNTS,
  };
  return {
    ...objectOf(Deployment, { name, namespace, labels }),
    spec: {
      replicas: replicasOf(balancer, setting),
      selector: { matchLabels: labels },
      template: {
        metadata: { labels, annotations: networksAnnotation(balancer, setting.prefix) },
        spec: {
          ...EDS_HOST,
          terminationGracePeriodSeconds: 3,
          containers: [container],
          volumes: CERTIFICATE_VOLUMES,
        },
      },
    },
  };
}
