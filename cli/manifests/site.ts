import type { Wire } from '../../shared/kinds/builtin.ts';
import { groupOf } from '../../shared/kinds/kind.ts';
import type { Resource } from '../../shared/kinds/kind.ts';
import type { LabelSelector } from '../../shared/kinds/labels.ts';
import type { KubeObject, Metadata } from '../../shared/kinds/object.ts';
import type { V1LabelSelector } from '@kubernetes/client-node';

/** On every generated object but the CRDs. */
export const OPERATOR_LABEL = 'knop.dev/operator';
/** The Secret, made by the administrator, that holds the settings which no manifest may. */
export const SETTINGS_SECRET = 'knop-settings';

/** What all the objects of one operator's part have in common. */
export interface Site {
  operator: string;
  namespace: string;
  image: string;
  pullSecret: string | undefined;
  /** The settings given, for all operators. */
  settings: Record<string, string>;
  /** Where functions send events. */
  brokerUrl: string;
}

export function labelsOf({ operator }: Site): Record<string, string> {
  return { 'app.kubernetes.io/part-of': 'knop', [OPERATOR_LABEL]: operator };
}

/** The start of an object. A namespaced one is in knop's namespace unless the metadata names another. */
export function headOf(kind: Resource, site: Site, { name, labels, ...rest }: Metadata): KubeObject {
  const namespace = kind.namespaced ? site.namespace : undefined;
  return {
    apiVersion: kind.apiVersion,
    kind: kind.kind,
    metadata: { name, namespace, ...rest, labels: { ...labelsOf(site), ...labels } },
  };
}

/** For an object outside knop's namespace: `knop-epic` in `knop-system`, and `staging-epic` in `staging`. */
export function qualified({ namespace }: Site, name: string): string {
  return `${namespace.replace(/-system$/, '')}-${name}`;
}

export function selectorOf(labels: LabelSelector = {}): Wire<V1LabelSelector> | undefined {
  const entries = Object.entries(labels);
  if (entries.length === 0) return undefined;
  const valued = entries.filter((entry): entry is [string, string] => entry[1] !== true);
  const present = entries.filter(([, value]) => value === true).map(([key]) => ({ key, operator: 'Exists' }));
  return {
    matchLabels: valued.length > 0 ? Object.fromEntries(valued) : undefined,
    matchExpressions: present.length > 0 ? present : undefined,
  };
}

/** The rule by which a webhook or a policy picks its requests. An omitted scope would become a wildcard. */
export function admissionRule(
  kind: Resource,
  resource: string,
  operations: string[],
): Record<'apiGroups' | 'apiVersions' | 'resources' | 'operations', string[]> & { scope: string } {
  return {
    apiGroups: [groupOf(kind)],
    apiVersions: [kind.apiVersion.slice(kind.apiVersion.indexOf('/') + 1)],
    resources: [resource],
    operations,
    scope: kind.namespaced ? 'Namespaced' : 'Cluster',
  };
}

/** Keeps the first of equal values. */
export function distinct<T>(values: T[]): T[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}
