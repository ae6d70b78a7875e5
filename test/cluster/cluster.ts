import { KnativeService } from '../../cli/manifests/knative-kinds.ts';
import { ROUTES_KEY } from '../../shared/functions/routes.ts';
import { ConfigMap, Pod } from '../../shared/kinds/builtin.ts';
import { isLive } from '../../shared/kinds/object.ts';
import { Kube } from '../../shared/kube/client.ts';
import { fileTransport } from '../../shared/kube/kubeconfig.ts';
import { eventually } from '../support/eventually.ts';

/** Two webhooks may start from zero, one after the other. */
const WRITE_TIMEOUT_MS = 60_000;

/** The installation in that namespace, once its Services are ready. */
export async function connect(kubeconfig, namespace) {
  const transport = fileTransport(kubeconfig);
  const kube = new Kube((request) => transport({ ...request, timeoutMs: WRITE_TIMEOUT_MS }));
  const stored = await kube.get(ConfigMap, { namespace, name: 'knop-routes-epic' });
  if (!stored) throw new Error(`the epic operator is not installed in ${namespace}: see docs/install.md`);
  const routes = JSON.parse(stored.data[ROUTES_KEY]);

  await eventually(
    'the Services of system and epic are ready',
    async () => {
      const lists = ['system', 'epic'].map((name) =>
        kube.list(KnativeService, { namespace, labels: { 'knop.dev/operator': name } }),
      );
      const isReady = ({ status }) =>
        status?.conditions.some(({ type, status }) => type === 'Ready' && status === 'True');
      return (await Promise.all(lists)).flat().every(isReady);
    },
    600,
  );

  /** The pods that serve a route. */
  async function podsOf({ url }) {
    const labels = { 'serving.knative.dev/service': new URL(url).hostname.split('.')[0] };
    return (await kube.list(Pod, { namespace, labels })).filter(isLive);
  }
  return { kube, namespace, routes, podsOf };
}
