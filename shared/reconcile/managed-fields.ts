import { isRecord } from '../kinds/object.ts';
import type { KubeObject, ManagedFields } from '../kinds/object.ts';
import { isEmpty } from './compare.ts';

type FieldSet = Record<string, unknown>;

function entriesOf(object: KubeObject): ManagedFields[] {
  return (object.metadata.managedFields ?? []).filter((entry) => !entry.subresource);
}

function union(a: FieldSet, b: FieldSet): FieldSet {
  const merged = { ...a };
  for (const [key, inner] of Object.entries(b)) {
    const mine = merged[key];
    merged[key] = isRecord(mine) && isRecord(inner) ? union(mine, inner) : inner;
  }
  return merged;
}

function fieldsOf(entries: ManagedFields[]): FieldSet {
  return entries.reduce<FieldSet>((fields, entry) => union(fields, entry.fieldsV1 ?? {}), {});
}

function covers(fields: FieldSet, wanted: unknown): boolean {
  // A set with no fields of its own stands for the whole value.
  if (!isRecord(wanted) || !Object.keys(fields).some((key) => key.startsWith('f:'))) return true;
  return Object.entries(wanted).every(([key, value]) => {
    const inner = fields[`f:${key}`];
    return isRecord(inner) ? covers(inner, value) : isEmpty(value);
  });
}

/** False once someone has changed a wanted field, even by only adding to a selector or a list of rules. */
export function stillManages(manager: string, stored: KubeObject, wanted: object): boolean {
  const ours = entriesOf(stored).filter((entry) => entry.manager === manager);
  return ours.length > 0 && covers(fieldsOf(ours), wanted);
}

/**
 * An apply removes only the fields of earlier applies. This hands it those of whoever created the object:
 * our own POST or, at an adoption, the manager that holds the most. Undefined if there is nothing to hand over.
 */
export function handedToApply(manager: string, stored: KubeObject): ManagedFields[] | undefined {
  const entries = entriesOf(stored);
  const size = (entry: ManagedFields): number => JSON.stringify(entry.fieldsV1 ?? {}).length;
  const ours = entries.filter((entry) => entry.manager === manager);
  if (ours.length === 1 && ours[0]?.operation === 'Apply') return undefined;
  const taken = ours.length > 0 ? ours : entries.toSorted((a, b) => size(b) - size(a)).slice(0, 1);
  if (taken.length === 0) return undefined;
  const others = (stored.metadata.managedFields ?? []).filter((entry) => !taken.includes(entry));
  return [{ ...taken[0], manager, operation: 'Apply', fieldsV1: fieldsOf(taken) }, ...others];
}
