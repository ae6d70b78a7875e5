import type { Secret } from '../kinds/builtin.ts';

/** A Secret's `data` from text. `stringData` is write-only, so it could never be compared. */
export function secretData(values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([key, text]) => [key, Buffer.from(text).toString('base64')]),
  );
}

export function secretText(secret: Secret | undefined, key: string): string | undefined {
  const data = secret?.data ?? {};
  return Object.hasOwn(data, key) ? Buffer.from(data[key] ?? '', 'base64').toString() : undefined;
}
