import { stringify } from 'yaml';

/** One document for each object, in YAML 1.1, which is what Kubernetes reads: `yes` and `0755` are quoted. */
export function toYaml(objects: object[]): string {
  const options = { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false } as const;
  return objects.map((object) => stringify(object, options)).join('---\n');
}

export function toComment(lines: string[]): string {
  return lines
    .flatMap((line) => line.split(/[\r\n\u0085\u2028\u2029]/).map((part) => `# ${part}\n`))
    .join('');
}
