import { hash } from 'node:crypto';

/** Sixteen hex digits that stand for a JSON value. The order of keys counts. */
export function digest(value: unknown): string {
  return hash('sha256', JSON.stringify(value)).slice(0, 16);
}
