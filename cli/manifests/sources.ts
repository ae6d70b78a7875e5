import { interestOf } from '../../shared/functions/routes.ts';
import type { Interest } from '../../shared/functions/routes.ts';
import { isCatchUpOnly } from '../../shared/functions/subscription.ts';
import { BROKER } from './broker.ts';
import type { Grant } from './grants.ts';
import { ApiServerSource, Broker } from './knative-kinds.ts';
import { guessableSpelling } from './plural.ts';
import type { Configured } from './settings.ts';
import { distinct, headOf, selectorOf } from './site.ts';
import type { Site } from './site.ts';

/** The extension by which a Trigger tells its operator's events from another's about the same kind. */
export const SOURCE_ATTRIBUTE = 'knopsource';
export const NAMESPACE_NAME_LABEL = 'kubernetes.io/metadata.name';

/** One ApiServerSource, and its account. */
export interface Source {
  name: string;
  /** Undefined for all namespaces. Cluster-scoped kinds go with knop's own. */
  namespace: string | undefined;
  watched: Interest[];
}

/** The subscriptions of a function that a source can and may serve. The others are left to catch-up. */
export function sourcedInterests({ fn, values }: Configured): Interest[] {
  if (fn.type !== 'reconciler') return [];
  return [fn.for, ...fn.watches]
    .filter((subscription) => !isCatchUpOnly(subscription) && guessableSpelling(subscription.kind))
    .map((subscription) => interestOf(subscription, values));
}

/** Each source is a pod that never stops, so an operator has one for each scope and no more. */
export function planSources(functions: Configured[], site: Site): Source[] {
  const wanted = distinct(
    functions.flatMap(sourcedInterests).map(({ kind, namespace, labels }) => ({ kind, namespace, labels })),
  );
  const widest = wanted.filter((one, at) =>
    wanted.every((other, index) => !covers(other, one) || (index >= at && covers(one, other))),
  );
  // A source for all namespaces starts afresh with every new namespace, which cluster-scoped kinds need not suffer.
  const scopes = Map.groupBy(widest, ({ kind, namespace }) => (kind.namespaced ? namespace : site.namespace));
  return [...scopes].map(([namespace, watched]) => ({
    name: sourceName(namespace, site),
    namespace,
    watched,
  }));
}

export function covers(wide: Interest, narrow: Interest): boolean {
  const isImplied = ([key, value]: [string, string | true]): boolean =>
    value === true ? Object.hasOwn(narrow.labels ?? {}, key) : narrow.labels?.[key] === value;
  return (
    wide.kind.apiVersion === narrow.kind.apiVersion &&
    wide.kind.plural === narrow.kind.plural &&
    (wide.namespace === undefined || wide.namespace === narrow.namespace) &&
    Object.entries(wide.labels ?? {}).every(isImplied)
  );
}

function sourceName(namespace: string | undefined, site: Site): string {
  if (namespace === undefined) return `${site.operator}-source`;
  return namespace === site.namespace
    ? `${site.operator}-source-cluster`
    : `${site.operator}-source-in-${namespace}`;
}

export function sourceOf({ name, namespace, watched }: Source, site: Site): ApiServerSource {
  const named = namespace === undefined ? {} : { matchLabels: { [NAMESPACE_NAME_LABEL]: namespace } };
  return {
    ...headOf(ApiServerSource, site, { name }),
    spec: {
      // A reference has no labels or owners, from which a function finds its keys.
      mode: 'Resource',
      serviceAccountName: name,
      namespaceSelector: namespace === site.namespace ? undefined : named,
      resources: watched.map(({ kind, labels }) => ({
        apiVersion: kind.apiVersion,
        kind: guessableSpelling(kind) ?? kind.kind,
        selector: selectorOf(labels),
      })),
      ceOverrides: { extensions: { [SOURCE_ATTRIBUTE]: name } },
      sink: { ref: { apiVersion: Broker.apiVersion, kind: Broker.kind, name: BROKER } },
    },
  };
}

/** Knative checks for all three verbs, and for no name in particular. */
export function sourceGrant({ name, watched }: Source): Grant {
  return {
    name,
    account: name,
    rights: watched.map(({ kind, namespace }) => ({ verbs: ['get', 'list', 'watch'], kind, namespace })),
  };
}
