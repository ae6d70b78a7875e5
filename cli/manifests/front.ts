import { nameSettings } from '../../functions/system/certs/names.ts';
import { readSettings } from '../../shared/functions/settings.ts';
import { PodDisruptionBudget, Service } from '../../shared/kinds/builtin.ts';
import type { Configured } from './settings.ts';
import { headOf } from './site.ts';
import type { Site } from './site.ts';
import { FRONT } from './workloads.ts';

/** Matches the pods of every revision, so that a rollout drops no call. */
const FRONT_PODS = { 'serving.knative.dev/service': FRONT };

/** The API server cannot call a Knative Service, so a plain one leads it to the front's own TLS port. */
export function frontObjects({ values }: Configured, site: Site): [Service, PodDisruptionBudget] {
  const { WEBHOOK_SERVICE } = readSettings(nameSettings, site.settings);
  const port = { name: 'https', protocol: 'TCP', port: 443, targetPort: Number(values.FRONT_TLS_PORT) };
  return [
    { ...headOf(Service, site, { name: WEBHOOK_SERVICE }), spec: { selector: FRONT_PODS, ports: [port] } },
    {
      ...headOf(PodDisruptionBudget, site, { name: FRONT }),
      spec: {
        minAvailable: 1,
        unhealthyPodEvictionPolicy: 'AlwaysAllow',
        selector: { matchLabels: FRONT_PODS },
      },
    },
  ];
}
