import type { KubeObject } from '../kinds/object.ts';

export function hasFinalizer(object: KubeObject, name: string): boolean {
  return object.metadata.finalizers?.includes(name) ?? false;
}

/** Changes the object in place. A terminating object takes no new finalizer. */
export function addFinalizer(object: KubeObject, name: string): void {
  if (hasFinalizer(object, name) || object.metadata.deletionTimestamp) return;
  object.metadata.finalizers = [...(object.metadata.finalizers ?? []), name];
}

/** Changes the object in place. */
export function removeFinalizer(object: KubeObject, name: string): void {
  object.metadata.finalizers &&= object.metadata.finalizers.filter((finalizer) => finalizer !== name);
}
