import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/eventually.ts';

const WARM_RUNS = 9;

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function median(measure) {
  const times = [];
  for (let run = 0; run < WARM_RUNS; run++) times.push(await measure(run));
  return times.sort((a, b) => a - b)[Math.floor(WARM_RUNS / 2)];
}

export async function scaling(t, { routes, podsOf }, tenant) {
  const functions = [...routes.reconcilers, ...routes.webhooks].filter(({ url }) => url);
  async function asleep() {
    async function isIdle() {
      // A slower poll than usual: this takes minutes, and asks for every function's pods.
      await sleep(2000);
      return (await Promise.all(functions.map(podsOf))).flat().length === 0;
    }
    await eventually('no reconciler or webhook has a pod', isIdle, 480);
  }
  const report = (what, cold, warm) =>
    t.pass(`${what}: ${Math.round(cold)} ms from zero, ${Math.round(warm)} ms warm (median of ${WARM_RUNS})`);

  await asleep();
  const coldCreate = await timed(() => tenant.create('cold'));
  await tenant.route('cold', 'first.example.com');
  report(
    'a create, with its address',
    coldCreate,
    await median((run) => timed(() => tenant.create(`warm-${run}`))),
  );

  await asleep();
  const coldRoute = await tenant.route('cold', 'second.example.com');
  report(
    'a route change, until its EnvoyConfig has it',
    coldRoute,
    await median((run) => tenant.route('cold', `${run}.warm.example.com`)),
  );
}
