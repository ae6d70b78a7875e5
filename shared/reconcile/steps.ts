import { isConflict } from '../kube/errors.ts';
import { Invalid, reportable, Waiting } from './outcomes.ts';

/**
 * Runs every step although one fails, then reports all the failures as one. A conflict starts the round over.
 * With `retriesRefusals` they are tried again even if all are `Invalid`.
 */
export async function attemptAll(steps: (() => unknown)[], { retriesRefusals = false } = {}): Promise<void> {
  const errors: unknown[] = [];
  for (const step of steps) {
    await Promise.try(step).catch((error: unknown) => {
      if (isConflict(error)) throw error;
      errors.push(error);
    });
  }
  const problems = errors.map((error) => {
    const problem = reportable(error);
    if (!problem) throw error;
    return problem;
  });
  if (!problems[0]) return;
  const Problem =
    retriesRefusals || problems.some((problem) => problem instanceof Waiting) ? Waiting : Invalid;
  throw new Problem(problems[0].reason, [...new Set(problems.map(({ message }) => message))].join('; '));
}
