import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/object.ts';
import type { Kube, ListOptions } from './client.ts';
import { perProcess } from './memory.ts';

interface Lists {
  /** Not begun, so whoever asks now can share it. */
  next: Map<string, Promise<KubeObject[]>>;
  running: Map<string, Promise<unknown>>;
}

const listsOf = perProcess<Lists>(() => ({ next: new Map(), running: new Map() }));

/**
 * A list that begins after this call, shared with all who ask for the same meanwhile. However many passes
 * want it, the API server works on one at a time. The objects are shared too: never change them.
 */
export function sharedList<T extends KubeObject>(
  kube: Kube,
  kind: Kind<T>,
  options: ListOptions,
): Promise<T[]> {
  const { next, running } = listsOf(kube);
  const key = JSON.stringify([kind.apiVersion, kind.plural, options]);
  const begin = (): Promise<T[]> => {
    next.delete(key);
    const list = kube.list(kind, options).finally(() => running.delete(key));
    running.set(key, list);
    return list;
  };
  const shared = next.get(key) ?? Promise.resolve(running.get(key)).then(begin, begin);
  next.set(key, shared);
  return shared as Promise<T[]>;
}
