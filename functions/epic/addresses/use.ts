import type { PoolUse, ServicePrefix } from '../../../crds/epic/serviceprefix.ts';
import { capacityOf, offers, rangeText } from '../../../shared/addresses/pool.ts';
import { IPAddress } from '../../../shared/kinds/builtin.ts';
import type { Kube } from '../../../shared/kube/client.ts';
import { sharedList } from '../../../shared/kube/shared-list.ts';
import { soundPools } from './pools.ts';
import type { Side } from './pools.ts';

/** Whoever reserved them: an address of a Service cannot be handed out either. */
export async function reservedAddresses(kube: Kube): Promise<string[]> {
  return (await sharedList(kube, IPAddress, { metadataOnly: true })).map(({ metadata }) => metadata.name);
}

export function useOf(prefix: ServicePrefix, side: Side, reserved: string[]): PoolUse | undefined {
  const pool = soundPools(prefix).get(side);
  return (
    pool && {
      // No object's name has a slash, so the prefix x-alt is not taken for the alt pool of x.
      name: side === 'public' ? prefix.metadata.name : `${prefix.metadata.name}/alt`,
      range: rangeText(pool),
      capacity: String(capacityOf(pool)),
      used: reserved.filter((address) => offers(pool, address)).length,
    }
  );
}
