import type { Settings } from '../functions/settings.ts';
import type { KubeObject } from '../kinds/object.ts';
import type { Report } from '../reconcile/events.ts';
import type { Pass } from '../reconcile/pass.ts';
import { traced } from '../telemetry/tracing.ts';
import type { Operand } from './operand.ts';

export type Order = 'parallel' | 'serial';

export interface Result {
  name: string;
  state: 'done' | 'notReady' | 'failed';
  error?: unknown;
  /** It changed something, and wants what follows left to another pass. */
  yields?: boolean;
}

/** Runs operands that need nothing of each other. Side by side all get their turn; in series a failure ends it. */
export async function runLevel<O>(
  level: O[],
  order: Order,
  run: (operand: O) => Promise<Result>,
): Promise<Result[]> {
  if (order === 'parallel') return Promise.all(level.map(run));
  const results: Result[] = [];
  for (const operand of level) {
    results.push(await run(operand));
    if (results.at(-1)?.state === 'failed') break;
  }
  return results;
}

export function ensureOperand<T extends KubeObject, S extends Settings>(
  operand: Operand<T, S>,
  object: T,
  pass: Pass<T, S>,
): Promise<Result> {
  return attempt('ensure', operand.name, async () => {
    const hasChanged = await announce(await operand.ensure(object, pass), pass);
    if (operand.isReady && !(await operand.isReady(object, pass))) return { state: 'notReady' };
    await operand.afterReady?.(object, pass);
    return { state: 'done', yields: hasChanged && operand.requeue === 'always' };
  });
}

export function deleteOperand<T extends KubeObject, S extends Settings>(
  operand: Operand<T, S>,
  object: T,
  pass: Pass<T, S>,
): Promise<Result> {
  return attempt('delete', operand.name, async () => {
    const hasChanged = await announce(await operand.delete?.(object, pass), pass);
    return { state: 'done', yields: hasChanged && operand.requeue === 'always' };
  });
}

async function announce(change: Report | void, { event }: Pick<Pass, 'event'>): Promise<boolean> {
  if (change) await event(change);
  return Boolean(change);
}

async function attempt(
  verb: string,
  name: string,
  work: () => Promise<Omit<Result, 'name'>>,
): Promise<Result> {
  try {
    return { name, ...(await traced(`${verb} ${name}`, { 'knop.operand': name }, work)) };
  } catch (error) {
    return { name, state: 'failed', error };
  }
}
