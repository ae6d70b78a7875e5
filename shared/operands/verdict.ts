import { ApiError, isConflict, messageOf } from '../kube/errors.ts';
import { Busy, Invalid, reportable, Waiting } from '../reconcile/outcomes.ts';
import type { Pass } from '../reconcile/pass.ts';
import type { Result } from './level.ts';

const NOT_READY_SECONDS = 5;

/** Returns if every operand is done. Otherwise throws what the runtime should make of the run. */
export function conclude(results: Result[], { againIn }: Pick<Pass, 'againIn'>): void {
  const failed = results.filter(({ state }) => state === 'failed');
  const notReady = results.filter(({ state }) => state === 'notReady');
  const yielding = results.filter(({ yields }) => yields);
  if (notReady.length > 0) againIn(NOT_READY_SECONDS);
  if (yielding.length > 0) againIn(0);

  if (failed.length > 0) throw failure(failed);
  if (notReady.length > 0) throw new Waiting('OperandNotReady', `not ready yet: ${names(notReady)}`);
  if (yielding.length > 0) throw new Waiting('OperandNotReady', `just changed: ${names(yielding)}`);
}

function failure(failed: Result[]): unknown {
  const errors = failed.map(({ error }) => error);
  const passing = errors.find(isPassing);
  if (passing) return passing;
  const message = failed.map(({ name, error }) => `${name}: ${messageOf(error)}`).join('; ');
  const [first] = errors;
  // An operand that gives its own reason knows better.
  const hasReason = errors.length === 1 && (first instanceof Invalid || first instanceof Waiting);
  const reason = hasReason ? first.reason : 'OperandFailed';
  const isFinal = errors.every((error) => reportable(error) instanceof Invalid);
  return isFinal ? new Invalid(reason, message) : new Waiting(reason, message);
}

/** A lost race or an API server in trouble says nothing about the object, and the runtime tries again. */
function isPassing(error: unknown): boolean {
  return error instanceof Busy || isConflict(error) || (error instanceof ApiError && !reportable(error));
}

function names(results: Result[]): string {
  return results.map(({ name }) => name).join(', ');
}
