import type { Context } from '../functions/function.ts';
import type { Reconciler } from '../functions/reconciler.ts';
import { keyText } from '../kinds/object.ts';
import type { Key } from '../kinds/object.ts';
import { ApiError, isConflict, messageOf } from '../kube/errors.ts';
import { passes, passSeconds } from '../telemetry/metrics.ts';
import { traced } from '../telemetry/tracing.ts';
import { withDeadline } from './deadline.ts';
import { Busy } from './outcomes.ts';
import type { Outcome } from './outcomes.ts';
import { runRound } from './round.ts';

const DEADLINE_SECONDS = 30;
/** An object that is still changing after this many rounds goes to the back of the line. */
const MAX_ROUNDS = 12;

/** One pass over one key. It never throws. */
export async function runPass(reconciler: Reconciler, key: Key, base: Context): Promise<Outcome> {
  const labels = { function: reconciler.name };
  const object = `${reconciler.for.kind.kind} ${keyText(key)}`;
  const log = base.log.child({ object });
  const done = passSeconds.startTimer(labels);
  let outcome: Outcome;
  try {
    outcome = await traced(`reconcile ${reconciler.name}`, { 'knop.object': object }, () =>
      withDeadline({ ...base, log }, reconciler.deadlineSeconds ?? DEADLINE_SECONDS, (context) =>
        settle(reconciler, key, context),
      ),
    );
  } catch (error) {
    outcome = { type: error instanceof Busy ? 'busy' : 'transient', message: messageOf(error) };
    if (error instanceof Busy) log.debug(outcome.message);
    else if (error instanceof ApiError) log.warn(outcome.message);
    else log.error({ err: error }, outcome.message);
  }
  done();
  passes.inc({ ...labels, outcome: outcome.type });
  return outcome;
}

/**
 * Repeats until a round writes nothing. A round may have written from inputs that were already stale,
 * and only one that reads everything afresh and agrees shows that it did not have the last word.
 */
async function settle(reconciler: Reconciler, key: Key, context: Context): Promise<Outcome> {
  const writes = (): number => context.kube.budget?.writes ?? 0;
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const before = writes();
    try {
      const outcome = await runRound(reconciler, key, context);
      if (writes() > before) continue;
      const isNews = before > 0 || outcome.type !== 'done';
      context.log[isNews ? 'info' : 'debug'](
        { outcome: outcome.type, writes: before },
        outcome.message ?? 'reconciled',
      );
      return outcome;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }
  throw new Busy(`still changing after ${MAX_ROUNDS} rounds`);
}
