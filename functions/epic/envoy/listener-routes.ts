import type { GWRoute, HTTPMatch, HTTPRouteSpec, HTTPRule } from '../../../crds/epic/gwroute.ts';
import { compareBytes, deref, Marked, type Struct, type Value } from '../../../shared/go-template/index.ts';
import { byPrecedence, type Rank, rankOf } from './precedence.ts';
import type { Socket } from './sockets.ts';
import {
  filterData,
  hostRouteData,
  httpBackendData,
  matchData,
  type RuleData,
  tcpRouteData,
} from './template-data.ts';

/** A rule cut down to one match. */
interface SplitRule {
  readonly data: RuleData;
  readonly rank: Rank;
  /** Equal for rules whose match and filters are. */
  readonly key: string;
}

/** A route made ready for listener templates. */
export interface PreparedRoute {
  readonly attachments: ReadonlyMap<Socket, readonly string[]>;
  readonly tcp: Struct | undefined;
  readonly rules: readonly SplitRule[];
}

export function prepare(route: GWRoute, attachments: PreparedRoute['attachments']): PreparedRoute {
  const http = route.spec?.http;
  return { attachments, tcp: http ? undefined : tcpRouteData(route), rules: http ? splitRules(http) : [] };
}

// Template data has its defaults filled in and its fields in a fixed order, which JSON from a client has not.
function keyOf(pointer: Value): string {
  const value = deref(pointer);
  if (value instanceof Marked) return `${value.text.length}"${value.text}`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `[${Object.values(value).map(keyOf).join()}]`;
}

function splitRules(http: HTTPRouteSpec): SplitRule[] {
  const rules: Partial<HTTPRule>[] = http.rules ?? [{}];
  return rules.flatMap((rule) => {
    const Filters = (rule.filters ?? []).map(filterData);
    const BackendRefs = (rule.backendRefs ?? []).map(httpBackendData);
    const filtersKey = keyOf(Filters);
    const matches: HTTPMatch[] = rule.matches ?? [{}];
    return matches.map((match) => {
      const Matches = [matchData(match)];
      return {
        data: { Matches, Filters, BackendRefs },
        rank: rankOf(match),
        key: keyOf(Matches) + filtersKey,
      };
    });
  });
}

// Gateway API would let the older rule win. EPIC pools the backends, to balance over client clusters.
function mergedRules(routes: readonly PreparedRoute[]): RuleData[] {
  const merged = new Map<string, Omit<SplitRule, 'key'>>();
  for (const { key, rank, data } of routes.flatMap((route) => route.rules)) {
    const earlier = merged.get(key);
    if (earlier) earlier.data.BackendRefs.push(...data.BackendRefs);
    else merged.set(key, { rank, data: { ...data, BackendRefs: [...data.BackendRefs] } });
  }
  return [...merged.values()].sort(byPrecedence).map((rule) => rule.data);
}

/** A listener template's `.Routes`: the TCP routes, then one route for each hostname. */
export function listenerRoutes(socket: Socket, routes: readonly PreparedRoute[]): Struct[] {
  const tcp: Struct[] = [];
  const hosts = new Map<string, PreparedRoute[]>();
  for (const route of routes) {
    const hostnames = route.attachments.get(socket);
    if (hostnames && route.tcp) tcp.push(route.tcp);
    for (const hostname of hostnames ?? []) {
      if (!hosts.get(hostname)?.push(route)) hosts.set(hostname, [route]);
    }
  }
  const sorted = [...hosts].sort(([a], [b]) => compareBytes(a, b));
  return [...tcp, ...sorted.map(([hostname, sharing]) => hostRouteData(hostname, mergedRules(sharing)))];
}
