// Refuses names that the API server or Knative would, before half an installation has been applied.
import type { KnopFunction } from '../../shared/functions/function.ts';
import { describe } from '../../shared/kinds/object.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import { isWebhook } from '../../shared/server/host.ts';

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;

export function checkLabel(what: string, name: string): void {
  if (DNS_LABEL.test(name)) return;
  throw new Error(
    `${what} ${JSON.stringify(name)} must be at most 63 lower-case letters, digits and dashes, with no dash at either end`,
  );
}

export function checkImage(image: string, pullSecret: string | undefined): void {
  if (!/^[a-z0-9[][\w.:/@[\]-]{0,511}$/i.test(image))
    throw new Error(
      `the image ${JSON.stringify(image)} must be a reference such as registry.example.com/knop:1.0`,
    );
  for (const label of pullSecret?.split('.') ?? []) checkLabel("the pull secret's name", label);
}

export function checkFunctions(functions: KnopFunction[]): void {
  for (const { name } of functions) checkLabel("the function's name", name);
  for (const [path, same] of Map.groupBy(functions.filter(isWebhook), (webhook) => webhook.path)) {
    if (same.length === 1) continue;
    const names = same.map(({ name }) => name).join(' and ');
    throw new Error(`${names} share the path ${path}: give one a \`path\` of its own`);
  }
}

export function checkObjects(objects: KubeObject[]): void {
  const seen = new Set<string>();
  for (const object of objects) {
    const { namespace } = object.metadata;
    if (namespace !== undefined)
      checkLabel(`${object.kind} ${object.metadata.name}: its namespace`, namespace);
    const identity = `${describe(object)} (${object.apiVersion})`;
    if (seen.has(identity))
      throw new Error(`${identity} would be made twice: rename a function or an operator`);
    seen.add(identity);
  }
}
