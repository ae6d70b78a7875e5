// From a route's change to the EnvoyConfig, through the stand-in's source and Broker.
import { setTimeout as sleep } from 'node:timers/promises';
import { binaryEvent, post } from '../../cli/stack/knative/http.ts';
import { GWProxy } from '../../crds/epic/gwproxy.ts';
import { GWRoute } from '../../crds/epic/gwroute.ts';
import { followConfig } from './configs.ts';
import { limitRow, median, ratioRow, repeat, timed } from './figures.ts';
import { addTenant, inParallel, proxy, route, startSite } from './site.ts';

/** Between measured writes, so that each starts with nothing under way. */
const REST_MS = 150;

let edits = 0;

export async function addGateway(site, namespace, routes) {
  await addTenant(site, namespace);
  await site.kube.create(GWProxy, proxy(namespace, 'gw'));
  await repeat(routes, (index) =>
    site.kube.create(GWRoute, route(namespace, `r${index}`, 'gw', `/r${index}`)),
  );
}

function editRoute({ kube }, namespace, path) {
  return kube.patch(GWRoute, { namespace, name: 'r0' }, { spec: route(namespace, 'r0', 'gw', path).spec });
}

export function timeChange(site, namespace, config, deliver = () => {}) {
  const path = `/edit-${edits++}-end`;
  return timed(() =>
    Promise.all([
      config.until((text) => text.includes(path)),
      editRoute(site, namespace, path).then(deliver),
    ]),
  );
}

/** Past the source, which sends one kind's events one at a time. */
const straightTo = (site) => (object) => {
  const message = binaryEvent(
    { type: 'dev.knative.apiserver.resource.update', source: 'bench' },
    JSON.stringify(object),
  );
  void post(site.urlOf('epic-gwproxy'), message, AbortSignal.timeout(30_000));
};

/** With no function running. */
async function baselines() {
  await using site = await startSite({ manual: true, source: false, ping: false });
  await addGateway(site, 'small', 10);
  await repeat(300, (index) => editRoute(site, 'small', `/warm-${index}`));
  const writes = await repeat(50, async (index) => {
    await sleep(REST_MS);
    return timed(() => editRoute(site, 'small', `/${index}`));
  });
  const bursts = await repeat(3, async (index) => {
    await addGateway(site, `burst-${index}`, 0);
    return timed(() => createRoutes(site, `burst-${index}`));
  });
  return { write: median(writes), burst: median(bursts) };
}

function createRoutes({ kube }, namespace) {
  return inParallel(1000, (index) =>
    kube.create(GWRoute, route(namespace, `r${index}`, 'gw', `/burst-${index}`)),
  );
}

async function burst(site, namespace) {
  await addGateway(site, namespace, 0);
  await site.caughtUp();
  using config = await followConfig(site, namespace, 'gw');
  const served = config.until((text) => new Set(text.match(/\/burst-\d+/g)).size === 1000);
  const timing = timed(() => Promise.all([served, createRoutes(site, namespace)]));
  async function slowest(tenant, deliver) {
    using config = await followConfig(site, tenant, 'gw');
    let most = 0;
    while (!(await Promise.race([timing, sleep(500)])))
      most = Math.max(most, await timeChange(site, tenant, config, deliver));
    return most;
  }
  const [bySource, straight] = await Promise.all([slowest('small'), slowest('direct', straightTo(site))]);
  return { time: await timing, writes: config.writes, bySource, straight };
}

export async function routes() {
  const plain = await baselines();
  await using site = await startSite();
  for (const tenant of ['small', 'direct']) await addGateway(site, tenant, 10);
  await site.caughtUp();
  using config = await followConfig(site, 'small', 'gw');
  await repeat(300, () => timeChange(site, 'small', config));
  const changes = await repeat(50, async () => {
    await sleep(REST_MS);
    return timeChange(site, 'small', config);
  });
  const bursts = await repeat(3, (index) => burst(site, `burst-${index}`));
  const most = (field) => Math.max(...bursts.map((each) => each[field]));
  return [
    ratioRow('A route change until the EnvoyConfig has it, 10 routes', 'ms', median(changes), plain.write, {
      most: 10,
    }),
    ratioRow(
      '1,000 routes on one proxy, until all are served',
      'ms',
      median(bursts.map(({ time }) => time)),
      plain.burst,
      { most: 3 },
    ),
    limitRow('EnvoyConfig writes in that burst', 'writes', most('writes'), 50),
    limitRow("Another tenant's slowest route change in that burst", 'ms', most('bySource'), 1000),
    limitRow('The same, with its event posted straight to the function', 'ms', most('straight'), 1000),
  ];
}
