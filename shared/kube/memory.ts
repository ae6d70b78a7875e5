import type { Kube } from './client.ts';
import type { Transport } from './transport.ts';

/** A cache that lasts as long as a function's connection, so that instances in one process share nothing. */
export function perProcess<T extends object>(make: () => T): (kube: Kube) => T {
  const caches = new WeakMap<Transport, T>();
  return ({ transport }) => {
    const cache = caches.get(transport) ?? make();
    caches.set(transport, cache);
    return cache;
  };
}
