import type { Kind } from '../../shared/kinds/kind.ts';
import { matchesLabels } from '../../shared/kinds/labels.ts';
import { valueAt } from '../../shared/kinds/object.ts';
import type { Key, KubeObject } from '../../shared/kinds/object.ts';
import type { ListOptions, Reader } from '../../shared/kube/client.ts';

/** Answers a reconciler's questions from objects in memory. Of two with one name, the later counts. */
export class FileReader implements Reader {
  /** By kind, then namespace, then name. */
  readonly #objects = new Map<string, Map<string, Map<string, KubeObject>>>();

  constructor(objects: KubeObject[]) {
    for (const object of objects) {
      const { namespace = '', name } = object.metadata;
      const ofKind = this.#objects.get(typeOf(object)) ?? new Map<string, Map<string, KubeObject>>();
      ofKind.set(namespace, (ofKind.get(namespace) ?? new Map()).set(name, object));
      this.#objects.set(typeOf(object), ofKind);
    }
  }

  async get<T extends KubeObject>(kind: Kind<T>, { namespace = '', name }: Key): Promise<T | undefined> {
    return this.#objects
      .get(typeOf(kind))
      ?.get(kind.namespaced ? namespace : '')
      ?.get(name) as T | undefined;
  }

  async list<T extends KubeObject>(
    kind: Kind<T>,
    { namespace, labels, fields = {} }: ListOptions = {},
  ): Promise<T[]> {
    const ofKind = this.#objects.get(typeOf(kind));
    const groups = kind.namespaced && namespace ? [ofKind?.get(namespace)] : [...(ofKind?.values() ?? [])];
    const selected = groups
      .flatMap((group) => [...(group?.values() ?? [])])
      .filter((object) => matchesLabels(labels, object.metadata.labels))
      .filter((object) =>
        Object.entries(fields).every(([path, value]) => (valueAt(object, path) ?? '') === value),
      );
    return selected as T[];
  }
}

export function typeOf({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `${kind} in ${apiVersion}`;
}
