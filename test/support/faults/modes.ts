// Each mode takes a world through a scenario's steps in its own bad way.
import { race } from './race.ts';

/** Enough for three different writes to one object in one step. */
const CRASHES_PER_OBJECT = 6;

async function inOrder(world, eachStep) {
  for (const step of world.scenario.steps) {
    await world.perform(step);
    await eachStep?.();
    await world.settle();
  }
}

export const clean = (world) => inOrder(world);

/** Every write is first cut off before it leaves, then lands with its reply lost, each time with a fresh process. */
export async function crashAroundEveryWrite(world) {
  for (const step of world.scenario.steps) {
    const crashes = new Map();
    world.layer.plan = ({ fn, label, isWrite }) => {
      const count = crashes.get(fn + label) ?? 0;
      if (!isWrite || count === CRASHES_PER_OBJECT) return undefined;
      crashes.set(fn + label, count + 1);
      return count % 2 === 0 ? 'crash-before' : 'crash-after';
    };
    await world.perform(step);
    await world.settle();
  }
}

export const crashOnce = (fault, write) => (world) => {
  let seen = 0;
  world.layer.plan = ({ isWrite }) => (isWrite && seen++ === write ? fault : undefined);
  return inOrder(world);
};

export function failingCalls(world, random) {
  let left = 12 * world.scenario.steps.length;
  world.layer.plan = ({ isWrite }) =>
    random.chance(isWrite ? 0.3 : 0.05) && left-- > 0 ? random.pick([429, 500, 'hang']) : undefined;
  return inOrder(world);
}

export const apiServerRestart = (write) => (world) => {
  let seen = 0;
  let restarting = Promise.resolve();
  world.layer.plan = async ({ isWrite }) => {
    if (!isWrite || seen++ !== write) return undefined;
    await (restarting = world.stack.controlPlane.restartApiServer());
    return 'hang';
  };
  return inOrder(world, async () => {
    await world.settle();
    // A call to an outside system gives up before the API server is back.
    await restarting;
  });
};

/** The source's events are dropped, repeated, reordered, stale and forged. Catch-up comes after them. */
export function badEvents(world, random) {
  let told = world.layer.changes.length;
  return inOrder(world, async () => {
    for (let wave = 0; wave < 3; wave++) {
      const history = world.layer.changes;
      const fresh = history.slice(told).flatMap((change) => Array(random.below(3)).fill(change));
      told = history.length;
      const stale = Array.from({ length: 4 }, () => random.pick(history));
      const forged = Array.from({ length: 4 }, () =>
        forge(random.pick(history), random.pick(history), random),
      );
      const deliveries = random
        .shuffled([...fresh, ...stale, ...forged])
        .flatMap((change) =>
          world.instances.map(({ dispatcher }) => dispatcher.onEvent({ ...change, isReference: false })),
        );
      await Promise.allSettled(deliveries);
    }
  });
}

function forge({ object }, { object: other }, random) {
  const { metadata } = object;
  const lie = random.pick([
    {},
    { spec: other.spec, status: other.status },
    { spec: 'rubbish' },
    { metadata: { ...metadata, name: 'no-such-object' } },
    { metadata: { ...other.metadata, name: metadata.name, namespace: metadata.namespace } },
    { metadata: { ...metadata, uid: 'forged', deletionTimestamp: '2020-01-01T00:00:00Z' } },
  ]);
  return { object: { ...object, ...lie }, isDelete: random.chance(0.5) };
}

export const twoInstances = (world, random) => race(world, world.scenario.steps, random);
