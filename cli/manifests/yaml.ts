import { stringify } from 'yaml';
import type { ScalarTag } from 'yaml';

/** The library writes these raw. kubectl refuses them or takes them for line breaks, and a terminal obeys them. */
const UNPRINTABLE = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;
/** In a block, the library loses the spaces of a text that has nothing else. */
const BLANK = /^\s+$/;

const escapedText: ScalarTag = {
  tag: 'tag:yaml.org,2002:str',
  default: true,
  identify: (value) => typeof value === 'string' && (value.search(UNPRINTABLE) >= 0 || BLANK.test(value)),
  resolve: (text) => text,
  stringify: ({ value }) =>
    JSON.stringify(value).replace(
      UNPRINTABLE,
      (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
};

/** One document for each object, in YAML 1.1, which is what Kubernetes reads: `yes` and `0755` are quoted. */
export function toYaml(objects: object[]): string {
  const options = {
    version: '1.1',
    lineWidth: 0,
    aliasDuplicateObjects: false,
    // Broken over lines, a quoted text gains a backslash on each line that is one space.
    doubleQuotedMinMultiLineLength: Infinity,
  } as const;
  return objects
    .map((object) => stringify(object, { ...options, customTags: (tags) => [escapedText, ...tags] }))
    .join('---\n');
}

export function toComment(lines: string[]): string {
  return lines
    .flatMap((line) => line.split(/[\r\n\u0085\u2028\u2029]/).map((part) => `# ${part}\n`))
    .join('');
}
