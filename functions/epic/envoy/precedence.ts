import type { HTTPMatch } from '../../../crds/epic/gwroute.ts';

const PATH_TYPES = ['PathPrefix', 'RegularExpression', 'Exact'];

/** How specific a match is, weightiest figure first. */
export type Rank = readonly number[];

export function rankOf({ path, method, headers, queryParams }: HTTPMatch): Rank {
  const type = path?.type || 'PathPrefix';
  return [
    PATH_TYPES.indexOf(type),
    type === 'PathPrefix' ? Buffer.byteLength(path?.value || '/') : 0,
    method ? 1 : 0,
    headers?.length ?? 0,
    queryParams?.length ?? 0,
  ];
}

/** Gateway API precedence. Envoy takes the first match, so the more specific rule must come first. */
export function byPrecedence(a: { rank: Rank }, b: { rank: Rank }): number {
  const at = a.rank.findIndex((figure, index) => figure !== b.rank[index]);
  return (b.rank[at] ?? 0) - (a.rank[at] ?? 0);
}
