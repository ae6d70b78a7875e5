// A limit on the objects of a namespace. Counting cannot keep it, since creates that are under way are in no
// list; so each is first entered in a Lease, whose resourceVersion puts them in an order.
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { LimitFunction } from 'p-limit';
import { may } from '../functions/rights.ts';
import type { Right } from '../functions/rights.ts';
import { Lease } from '../kinds/builtin.ts';
import type { Kind } from '../kinds/kind.ts';
import { keyText } from '../kinds/object.ts';
import type { Key, KubeObject } from '../kinds/object.ts';
import type { Kube } from '../kube/client.ts';
import { retryingConflicts } from '../kube/conflicts.ts';
import { perProcess } from '../kube/memory.ts';
import { Waiting } from '../reconcile/outcomes.ts';
import { expiryFrom } from './reservation.ts';

const ENTRIES = 'knop.dev/creates';
const LABELS = { 'knop.dev/ledger': 'true' };
const MOST_ENTRIES = 100;

interface Entry {
  name: string;
  /** Milliseconds since 1970. */
  expires: number;
  replaces?: string | undefined;
}

export interface Create {
  kind: Kind;
  key: Key;
  limit: number;
  /** The uid of a terminating object that has the name now. */
  replaces?: string | undefined;
  now: Date;
  dryRun?: boolean;
}

/** One create at a time in a process, each starting from the Lease that the last one wrote. */
const linesOf = perProcess(
  () => new LRUCache<string, { turn: LimitFunction; last?: Lease | undefined }>({ max: 500 }),
);

/** Counts a create against the limit; false if there is no room. An object of the same name is not counted. */
export function enter(kube: Kube, create: Create): Promise<boolean> {
  const key = ledgerKey(create.kind, create.key);
  const line = linesOf(kube).get(keyText(key)) ?? { turn: pLimit(1) };
  linesOf(kube).set(keyText(key), line);

  const attempt = async (): Promise<boolean> => {
    const remembered = create.dryRun ? undefined : line.last;
    line.last = undefined;
    // The ledger comes before the count: an entry is dropped only once its object is stored.
    const ledger = remembered ?? (await kube.get(Lease, key));
    const others = await entriesIfRoom(kube, ledger, create);
    if (!others) return remembered ? attempt() : false;
    const entry = {
      name: create.key.name,
      expires: expiryFrom(create.now).getTime(),
      replaces: create.replaces,
    };
    if (!create.dryRun) line.last = await save(kube, key, ledger, [...others, entry]);
    return true;
  };
  return line.turn(() => retryingConflicts(attempt));
}

/** Call it before an object goes, or its create would count on until it expires. */
export async function strikeOff(kube: Kube, kind: Kind, object: KubeObject): Promise<void> {
  const key = ledgerKey(kind, object.metadata);
  await retryingConflicts(async () => {
    const ledger = await kube.get(Lease, key);
    const entries = entriesOf(ledger);
    const rest = entries.filter((entry) => !isStoredAs(entry, object));
    if (rest.length < entries.length) await save(kube, key, ledger, rest);
  });
}

export function ledgerRights(kind: Kind, { creates }: { creates: boolean }): Right[] {
  const confinedTo = { labels: LABELS };
  const names = [ledgerKey(kind, { name: '' }).name];
  const rights = [may(['get', 'update'], Lease, { names, confinedTo })];
  return creates ? [...rights, may(['create'], Lease, { confinedTo }), may(['list'], kind)] : rights;
}

/** The entries to keep, or undefined if the namespace is at its limit. */
async function entriesIfRoom(
  kube: Kube,
  ledger: Lease | undefined,
  create: Create,
): Promise<Entry[] | undefined> {
  const { kind, key, limit, now } = create;
  const entries = entriesOf(ledger).filter(
    ({ name, expires }) => name !== key.name && expires > now.getTime(),
  );
  const selection = { namespace: key.namespace, metadataOnly: true };
  // Far from the limit, a count that takes some objects twice will do, and it costs one item.
  const { items, next, remaining } = await kube.page(kind, { ...selection, limit: 1 });
  const count = items.length + (next ? (remaining ?? Infinity) : 0);
  if (count + entries.length < limit && entries.length < MOST_ENTRIES) return entries;

  const stored = await kube.list(kind, selection);
  const pending = entries.filter((entry) => !stored.some((object) => isStoredAs(entry, object)));
  const names = new Set([...stored.map(({ metadata }) => metadata.name), ...pending.map(({ name }) => name)]);
  names.delete(key.name);
  if (names.size >= limit) return undefined;
  if (pending.length < MOST_ENTRIES) return pending;
  const message = `${MOST_ENTRIES} creates of a ${kind.kind} are under way in ${key.namespace}; try again shortly`;
  throw new Waiting('TooManyCreates', message);
}

function isStoredAs({ name, replaces }: Entry, { metadata }: KubeObject): boolean {
  return metadata.name === name && metadata.uid !== replaces;
}

function ledgerKey(kind: Kind, { namespace }: Key): { namespace: string | undefined; name: string } {
  return { namespace, name: `knop-new-${kind.plural}` };
}

/** A damaged ledger is as good as a deleted one: what it said would have expired in two minutes. */
function entriesOf(ledger: Lease | undefined): Entry[] {
  try {
    const entries: Entry[] = JSON.parse(ledger?.metadata.annotations?.[ENTRIES] ?? '[]');
    return entries.map(({ name, expires, replaces }) => ({ name, expires, replaces }));
  } catch {
    return [];
  }
}

function save(kube: Kube, key: Key, ledger: Lease | undefined, entries: Entry[]): Promise<Lease> {
  const annotations = { ...ledger?.metadata.annotations, [ENTRIES]: JSON.stringify(entries) };
  if (ledger) return kube.update(Lease, { ...ledger, metadata: { ...ledger.metadata, annotations } });
  const metadata = { ...key, labels: LABELS, annotations };
  return kube.create(Lease, { apiVersion: Lease.apiVersion, kind: Lease.kind, metadata });
}
