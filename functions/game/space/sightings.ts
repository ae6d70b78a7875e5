import type { Context } from '../../../shared/functions/function.ts';
import { may, OWN_NAMESPACE } from '../../../shared/functions/rights.ts';
import { Event } from '../../../shared/kinds/builtin.ts';
import { writeEvent } from '../../../shared/reconcile/events.ts';
import type { Change } from './changes.ts';
import { emptyCursor } from './cursor.ts';

const REASONS = { add: 'Added', update: 'Updated', delete: 'Deleted' };

export const sightingRight = may(['get', 'create'], Event, { namespace: OWN_NAMESPACE });

/** Logs a change and records an Event on its cursor: one for each witness and change, however often it comes. */
export async function recordSighting(
  context: Context,
  witness: string,
  cursor: string,
  { id, verb, subject }: Omit<Change, 'item'>,
): Promise<void> {
  context.log.info({ id, object: subject }, `saw an external ${verb}`);
  // By name alone: the first changes arrive before the cursor exists, and a lost one comes back with a new uid.
  const about = emptyCursor(cursor, context);
  await writeEvent(context, witness, about, {
    type: 'Normal',
    reason: REASONS[verb],
    message: subject,
    occasion: id,
  });
}
