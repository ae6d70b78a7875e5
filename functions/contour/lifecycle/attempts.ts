import { isConflict } from '../../../shared/kube/errors.ts';
import { reportable, Waiting } from '../../../shared/reconcile/outcomes.ts';

/** One failure does not keep the later items from their turn. */
export async function attemptAll<T>(items: T[], attempt: (item: T) => Promise<void>): Promise<void> {
  const errors: unknown[] = [];
  for (const item of items) await attempt(item).catch((error: unknown) => errors.push(error));

  const problems = errors.map((error) => {
    const problem = isConflict(error) ? undefined : reportable(error);
    if (!problem) throw error;
    return problem;
  });
  // Even a refusal is worth a retry: a node port that is taken may come free, and no event would say so.
  if (problems[0]) throw new Waiting(problems[0].reason, problems.map(({ message }) => message).join('; '));
}
