/*
 * Runs a scenario once cleanly and then under faults. Every faulty run must end in the same state.
 *
 *   const layer = new FaultLayer();
 *   const stack = await startStack(t, { manual: true, intercept: layer.intercept, now: layer.now });
 *   await proveUnderFaults(t, stack, layer, scenario);
 *
 * A scenario's members are given a run: `{ id, number, kube, settle(), advanceClock(seconds) }`. Runs share the
 * cluster, so names must hold `run.id`, and every write must go through `run.kube`, or no function hears of it.
 *   functions     the reconcilers and scheduled functions to drive; webhooks run in the stack
 *   setUp         optional, free of faults
 *   steps         what the user does; a step that throws is tried again, so it must be repeatable
 *   state         the end state as JSON, without what may differ; `run.id` is masked, and `essenceOf` helps
 *   invariant     optional; throws if it does not hold, and is called after every write
 *   neighbours    optional; plays other programs after each round, and writes only on a difference
 *   until         optional; settling goes on until it is true, for what takes real time
 *   tearDown      optional, free of faults
 *   env           optional; settings for this run
 *   timerSeconds  delays up to this are waited out by moving the clock (30)
 *   leaseSeconds  how far the clock moves after a fault, so that a dead holder's Lease expires (0)
 *   overlap       false keeps a race's steps apart, when the end state depends on each one having settled
 *   tamper        optional; wraps a reconciler's transport, to break a safeguard on purpose
 *
 * KNOP_SOAK=N adds a single crash at each write, an API server restart, and N seeds. KNOP_SEED is the first seed.
 */
import { FaultLayer } from './layer.ts';
import * as modes from './modes.ts';
import { seeded } from './random.ts';
import { World } from './world.ts';

export { FaultLayer, modes };

export async function proveUnderFaults(t, stack, layer, scenario, { restartsApiServer = false } = {}) {
  const expected = await runScenario(stack, layer, scenario, modes.clean);
  t.same(
    expected.faults,
    [],
    `a clean run settles after ${expected.writes} writes, and another pass writes nothing`,
  );
  t.ok(expected.writes > 0, 'the scenario makes the functions write');

  const soak = Number(process.env.KNOP_SOAK ?? 0);
  const firstSeed = Number(process.env.KNOP_SEED ?? 1);
  const runs = [['a crash before and after every write', modes.crashAroundEveryWrite]];
  for (let seed = firstSeed; seed < firstSeed + Math.max(1, soak); seed++) {
    runs.push(
      [`429, 500 and hung calls, seed ${seed}`, modes.failingCalls, seed],
      [`bad events, seed ${seed}`, modes.badEvents, seed],
      [`two instances, seed ${seed}`, modes.twoInstances, seed],
    );
  }
  for (let write = 0; soak > 0 && write < expected.writes; write++) {
    for (const fault of ['crash-before', 'crash-after'])
      runs.push([`one ${fault} write ${write}`, modes.crashOnce(fault, write)]);
  }
  if (soak > 0 || restartsApiServer)
    runs.push(['an API server restart', modes.apiServerRestart(expected.writes >> 1)]);

  for (const [name, mode, seed] of runs) {
    const { state, faults } = await runScenario(stack, layer, scenario, mode, seed);
    t.strictSame({ state, faults }, { state: expected.state, faults: [] }, name);
  }
  return expected.state;
}

/** One run. `faults` lists broken invariants, a failure to settle, and what a further pass still wrote. */
export async function runScenario(stack, layer, scenario, mode, seed = 1) {
  const world = new World(stack, layer, scenario);
  const { run } = world;
  const faults = new Set();
  let state;
  let writes = 0;
  try {
    world.instances = world.newInstances();
    await scenario.setUp?.(run);
    await world.settle();
    layer.attempts = [];
    layer.afterWrite = (write) =>
      Promise.try(() => scenario.invariant?.(run)).catch((error) =>
        faults.add(`after ${write}: ${error.message}`),
      );
    await mode(world, seeded(seed));
    writes = layer.attempts.length;
    layer.plan = undefined;
    state = JSON.parse(JSON.stringify(await scenario.state(run)).replaceAll(run.id, '<run>'));
    for (const write of await world.writesOfAnotherPass()) faults.add(`a further pass wrote: ${write}`);
  } catch (error) {
    faults.add(error.stack);
  }
  Object.assign(layer, { plan: undefined, afterWrite: undefined });
  await scenario.tearDown?.(run);
  return { state, faults: [...faults], writes };
}

const VOLATILE = new Set([
  'uid',
  'resourceVersion',
  'generation',
  'observedGeneration',
  'managedFields',
  'creationTimestamp',
  'lastTransitionTime',
]);

/** Objects without the fields that the API server and the clock decide, and without any others named. */
export function essenceOf(objects, ...alsoVolatile) {
  const isVolatile = (key) => VOLATILE.has(key) || alsoVolatile.includes(key);
  return JSON.parse(JSON.stringify(objects ?? null, (key, value) => (isVolatile(key) ? undefined : value)));
}
