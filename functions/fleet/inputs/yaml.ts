import { parseAllDocuments } from 'yaml';
import type { Tags } from 'yaml';
import { isRecord } from '../../../shared/kinds/object.ts';

const MAX_LENGTH = 256 * 1024;

/** A date stays the text that was written, as it does for kubectl. */
function withoutTimestamps(tags: Tags): Tags {
  return tags.filter((tag) => typeof tag === 'string' || !tag.tag.endsWith(':timestamp'));
}

/**
 * The one mapping in a user's YAML or JSON; `failsafe` reads every value as text.
 * An error never quotes the text, which may hold credentials.
 */
export function readMapping(text: string, schema: 'yaml-1.1' | 'failsafe'): Record<string, unknown> {
  if (text.length > MAX_LENGTH) throw new Error(`is longer than ${MAX_LENGTH} characters`);
  const options = {
    schema,
    merge: true,
    uniqueKeys: false,
    customTags: withoutTimestamps,
    logLevel: 'silent',
  } as const;
  const values = parseAllDocuments(text, options).flatMap((document): unknown[] => {
    const [error] = document.errors;
    if (error) throw new Error(`is not YAML: ${error.code} on line ${error.linePos?.[0].line}`);
    try {
      return [JSON.parse(JSON.stringify(document.toJS()))].filter(Boolean);
    } catch {
      throw new Error('has an alias that is unknown, circular or used too often');
    }
  });
  const [value] = values;
  if (values.length !== 1 || !isRecord(value)) throw new Error('must hold exactly one mapping');
  return value;
}
