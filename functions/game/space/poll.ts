import pLimit from 'p-limit';
import { ConfigMap } from '../../../shared/kinds/builtin.ts';
import { describe } from '../../../shared/kinds/object.ts';
import { isConflict } from '../../../shared/kube/errors.ts';
import { changesSince } from './changes.ts';
import type { Change } from './changes.ts';
import { listItems } from './client.ts';
import type { Collection } from './contract.ts';
import { advanced, emptyCursor, MAX_CURSOR_ITEMS, readCursor } from './cursor.ts';
import type { SpaceContext } from './request.ts';

export interface Poll {
  collection: Collection;
  /** Absent for all namespaces. */
  namespace?: string;
  /** The name of the ConfigMap that remembers what was handled. */
  cursor: string;
  handle: (change: Change) => Promise<unknown>;
}

/** Handles each change since the last poll at least once. The cursor moves only when all are handled. */
export async function poll(
  context: SpaceContext,
  { collection, namespace, cursor, handle }: Poll,
): Promise<void> {
  const { kube, log, settings } = context;
  if (!settings.SPACE_URL) return;
  // Before the listing, so that a slow poll cannot put an older one over another's newer one.
  const empty = emptyCursor(cursor, context);
  const stored = await kube.get(ConfigMap, empty.metadata);
  const known = readCursor(stored ?? empty);
  if (stored && !known.revision) log.warn(`${describe(stored)} cannot be read, so all items count as added`);
  const listing = await listItems(context, collection, { namespace, maxItems: MAX_CURSOR_ITEMS });
  if (listing.revision === known.revision) return;

  const next = advanced(stored ?? empty, collection, listing);
  const limit = pLimit(settings.KNOP_CONCURRENCY);
  await limit
    .map(changesSince(known.items, listing.items, collection), handle)
    .finally(() => limit.clearQueue());
  try {
    await (stored ? kube.update(ConfigMap, next) : kube.create(ConfigMap, next));
  } catch (error) {
    // Another poll was first, and the next one starts from its cursor.
    if (!isConflict(error)) throw error;
  }
}
