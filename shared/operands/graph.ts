import type { Settings } from '../functions/settings.ts';
import type { KubeObject } from '../kinds/object.ts';
import type { Pass } from '../reconcile/pass.ts';
import { deleteOperand, ensureOperand, runLevel } from './level.ts';
import type { Order, Result } from './level.ts';
import { levelsOf } from './levels.ts';
import type { Operand } from './operand.ts';
import { conclude } from './verdict.ts';

export interface GraphOptions<T> {
  /** Within a level; `parallel` unless given. */
  order?: Order;
  /** While this holds, nothing is ensured or deleted. */
  isSuspended?: (object: T) => boolean;
}

/** Each returns only when all is done, and otherwise throws what a reconciler would. */
export interface OperandGraph<T extends KubeObject, S extends Settings> {
  ensure: (object: T, pass: Pass<T, S>) => Promise<void>;
  /** For a reconciler's `finalize`. */
  cleanUp: (object: T, pass: Pass<T, S>) => Promise<void>;
}

/** Runs operands in the order of their needs. Throws at once on a cycle or a name that is not there. */
export function operandGraph<T extends KubeObject, S extends Settings = Settings>(
  operands: Operand<T, S>[],
  { order = 'parallel', isSuspended }: GraphOptions<T> = {},
): OperandGraph<T, S> {
  const ensureLevels = levelsOf(operands, ({ requires = [] }) => requires);
  const cleanUpLevels = levelsOf(operands, ({ cleanupRequires = [] }) => cleanupRequires);

  return {
    async ensure(object, pass) {
      if (isSuspended?.(object)) return;
      const results: Result[] = [];
      const ready = new Set<string>();
      for (const level of ensureLevels) {
        const able = level.filter(({ requires = [] }) => requires.every((name) => ready.has(name)));
        const ran = await runLevel(able, order, (operand) => ensureOperand(operand, object, pass));
        results.push(...ran);
        for (const { name, state } of ran) if (state === 'done') ready.add(name);
        if (ran.some(({ yields }) => yields)) break;
      }
      conclude(results, pass);
    },

    async cleanUp(object, pass) {
      if (isSuspended?.(object)) return;
      for (const level of cleanUpLevels) {
        conclude(await runLevel(level, order, (operand) => deleteOperand(operand, object, pass)), pass);
      }
    },
  };
}
