import type { Cluster, InventoryEntry, PluginStatus } from '../../../crds/fleet/cluster.ts';
import { describeEntry, Inventory } from '../outputs/inventory.ts';
import type { Output } from '../outputs/output.ts';
import type { Store } from '../outputs/store.ts';
import { laggardsOf, PROGRESSING, waitForSet } from '../progress/wait-for-set.ts';
import { contextsOf } from './plugin.ts';
import type { ClusterPass, Plan, Plugin } from './plugin.ts';
import { hasRun } from './registry.ts';
import { recordRuns, Run, troubleOf } from './run.ts';

interface Planned {
  run: Run;
  outputs: Output[];
  /** What to prune if all else goes well. Absent when the plan is not the whole of what is wanted. */
  stale?: InventoryEntry[] | undefined;
}

/** Asks each plugin what it wants, records that, applies it and prunes the rest. Throws unless all is ready. */
export async function converge(
  plugins: readonly Plugin[],
  cluster: Cluster,
  pass: ClusterPass,
  store: Store,
): Promise<void> {
  const inventory = new Inventory(cluster.status?.inventory ?? [], store);
  const runs = runsOf(plugins, cluster, pass, store, inventory);
  await announce(runs, cluster, pass);

  const plans: Planned[] = [];
  for (const run of runs) plans.push(await plan(run, inventory));
  await saveInventory(inventory, pass);
  for (const planned of plans) await apply(planned, store);
  for (const planned of plans.toReversed()) await prune(planned, inventory);
  await saveInventory(inventory, pass);

  recordRuns(runs, pass.log);
  const statusOf = ({ name }: Plugin): PluginStatus =>
    runs.find((run) => run.plugin.name === name)?.status ?? { name, state: 'Disabled' };
  pass.status({ plugins: plugins.map(statusOf) });
  const waiting = waitForSet(
    cluster,
    pass,
    runs.flatMap(({ laggards }) => laggards),
  );
  const problem = troubleOf(runs) ?? waiting;
  if (problem) throw problem;
}

/** Those that are on, and those that are off and have something left to undo. */
function runsOf(
  plugins: readonly Plugin[],
  cluster: Cluster,
  pass: ClusterPass,
  store: Store,
  inventory: Inventory,
): Run[] {
  const contextOf = contextsOf(cluster, pass, store);
  const withOutputs = new Set(inventory.entries.map(({ plugin }) => plugin));
  return plugins.flatMap((plugin) => {
    const isOn = plugin.input(cluster.spec) !== undefined;
    if (!isOn && !hasRun(plugin, cluster) && !withOutputs.has(plugin.name)) return [];
    return new Run(plugin, contextOf(plugin), isOn ? 'execution' : 'finalizer');
  });
}

/** A plugin that acts outside the inventory is on record first, or a crash could leave that unknown. */
async function announce(runs: Run[], cluster: Cluster, pass: ClusterPass): Promise<void> {
  const names = runs.flatMap(({ plugin }) =>
    (plugin.finalize || plugin.release) && !hasRun(plugin, cluster) ? plugin.name : [],
  );
  if (names.length === 0) return;
  const others = cluster.status?.plugins?.filter(({ name }) => !names.includes(name)) ?? [];
  const starting = names.map((name): PluginStatus => ({ name, state: 'Waiting', reason: PROGRESSING }));
  pass.status({ plugins: [...others, ...starting] });
  await pass.saveStatus();
}

async function saveInventory({ entries }: Inventory, pass: ClusterPass): Promise<void> {
  pass.status({ inventory: entries.length > 0 ? entries : undefined });
  await pass.saveStatus();
}

async function plan(run: Run, inventory: Inventory): Promise<Planned> {
  const { plugin, context } = run;
  const wanted = await run.attempt(async (): Promise<Plan> => {
    if (run.step === 'execution') return plugin.run(plugin.input(context.cluster.spec), context);
    await plugin.finalize?.(context);
    return { outputs: [] };
  });
  if (!wanted) return { run, outputs: [] };
  const { outputs, waitsFor, problem } = wanted;
  run.failure = problem;
  if (waitsFor) run.laggards.push(waitsFor);
  const stale = inventory.record(plugin.name, outputs);
  return { run, outputs, stale: waitsFor ? undefined : stale };
}

async function apply({ run, outputs }: Planned, store: Store): Promise<void> {
  const written = outputs.filter(({ content }) => content);
  // A managed cluster may be far away, so the reads go side by side. Each failure is met again below.
  await run.attempt(() => Promise.allSettled(written.map((output) => store.read(output.kind, output))));
  const heldBack = new Set<string | undefined>();
  for (const output of written) {
    if (heldBack.has(output.part)) continue;
    const stored = await run.attempt(() => store.apply(run.plugin.name, output));
    if (stored) run.laggards.push(...laggardsOf([stored]));
    else heldBack.add(output.part);
  }
}

async function prune({ run, stale }: Planned, inventory: Inventory): Promise<void> {
  for (const target of ['managed', 'management']) {
    if (!stale || run.failure) return;
    const left = await run.attempt(() => inventory.remove(stale.filter((entry) => entry.target === target)));
    run.laggards.push(...(left ?? []).map((entry) => `${describeEntry(entry)} to go`));
  }
  if (run.status.state === 'Disabled') await run.attempt(() => run.plugin.release?.(run.context));
}
