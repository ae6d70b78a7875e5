import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import type { EnvoyResource } from '../../../crds/epic/envoy-template.ts';
import { valueAt } from '../../../shared/kinds/object.ts';

/** EPIC's installer puts it on the TCP proxy, and most templates in use descend from that one. */
const FIELD = 'cluster_not_found_response_code';

/** A warning, if one of these rendered resources has a TCP proxy with a field that only an HTTP route has. */
export function misplacedField(resources: EnvoyResource[]): string | undefined {
  const isMisplaced = resources
    .flatMap(({ value }) => (value.includes(FIELD) ? [load(value, { schema: FAILSAFE_SCHEMA })] : []))
    .flatMap((listener) => valueAt(listener, 'filter_chains'))
    .flatMap((chain) => valueAt(chain, 'filters'))
    .some(
      (filter) =>
        String(valueAt(filter, 'typed_config.@type')).endsWith('.TcpProxy') &&
        valueAt(filter, `typed_config.${FIELD}`) !== undefined,
    );
  if (!isMisplaced) return undefined;
  return `spec.envoy-template.envoyResources.listeners sets ${FIELD} on the TCP proxy, where Envoy has no such field; remove that line`;
}
