// A prefix's two pools, and the field of an owner that each one fills.
import type { ServicePrefix } from '../../../crds/epic/serviceprefix.ts';
import { parseNetwork, parsePool, PoolError } from '../../../shared/addresses/pool.ts';
import type { Network, Pool } from '../../../shared/addresses/pool.ts';
import { describe } from '../../../shared/kinds/object.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';

export const SIDES = ['public', 'alt'] as const;
export type Side = (typeof SIDES)[number];

export function hasPool(prefix: ServicePrefix, side: Side): boolean {
  return prefix.spec?.[`${side}-pool`] !== undefined;
}

/** Throws `Invalid` if the pool is absent or cannot be read. */
export function poolOf(prefix: ServicePrefix, side: Side): Pool {
  return parsed(prefix, side, 'pool', parsePool);
}

/** Throws `Invalid` if the pool is absent or its subnet cannot be read. */
export function subnetOf(prefix: ServicePrefix, side: Side): Network {
  return parsed(prefix, side, 'subnet', parseNetwork);
}

/** Those that can be read. Upstream stored a prefix unchecked. */
export function soundPools(prefix: ServicePrefix): Map<Side, Pool> {
  const pools = new Map<Side, Pool>();
  for (const side of SIDES) {
    try {
      if (hasPool(prefix, side)) pools.set(side, poolOf(prefix, side));
    } catch (error) {
      if (!(error instanceof Invalid)) throw error;
    }
  }
  return pools;
}

export function poolFault(prefix: ServicePrefix, fault: string): Invalid {
  return new Invalid('InvalidPool', `${describe(prefix)}: spec.${fault}`);
}

function parsed<T>(
  prefix: ServicePrefix,
  side: Side,
  field: 'pool' | 'subnet',
  parse: (text: string) => T,
): T {
  const given = prefix.spec?.[`${side}-pool`];
  if (!given) throw poolFault(prefix, `${side}-pool is missing; give it a pool, a subnet and an aggregation`);
  try {
    return parse(given[field]);
  } catch (error) {
    throw error instanceof PoolError ? poolFault(prefix, `${side}-pool.${field} ${error.message}`) : error;
  }
}
