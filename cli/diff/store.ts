import type { Kind } from '../../shared/kinds/kind.ts';
import { matchesLabels } from '../../shared/kinds/labels.ts';
import { keyText, valueAt } from '../../shared/kinds/object.ts';
import type { Key, KubeObject } from '../../shared/kinds/object.ts';
import type { Kube } from '../../shared/kube/client.ts';
import { ignoring } from '../../shared/kube/errors.ts';
import type { Selection } from '../../shared/kube/paths.ts';

/** One object as the cluster has it and as it would become. Undefined is absent. */
export interface Versions {
  before: KubeObject | undefined;
  after: KubeObject | undefined;
}

/** A copy of as much of a cluster as has been asked for. Each object is read once, and changed only here. */
export class Store {
  /** Rises with every change. */
  revision = 0;
  readonly #cluster: Kube;
  readonly #kinds = new Map<Kind, Map<string, Versions>>();
  readonly #listed = new Set<string>();

  constructor(cluster: Kube) {
    this.#cluster = cluster;
  }

  async get(kind: Kind, key: Key): Promise<KubeObject | undefined> {
    const objects = this.#objectsOf(kind);
    if (!objects.has(keyText(key))) this.#remember(kind, key, await this.#cluster.get(kind, key));
    return objects.get(keyText(key))?.after;
  }

  /** Works before knop's CRDs are applied: fields are selected here, and an unknown kind has no objects. */
  async list(kind: Kind, { namespace, labels, fields = {} }: Selection): Promise<KubeObject[]> {
    const request = JSON.stringify([kind.apiVersion, kind.plural, namespace, labels]);
    if (!this.#listed.has(request)) {
      const found = await this.#cluster.list(kind, { namespace, labels }).catch(ignoring(404));
      for (const object of found ?? []) this.#remember(kind, object.metadata, object);
      this.#listed.add(request);
    }
    const isSelected = (object: KubeObject): boolean =>
      (!namespace || object.metadata.namespace === namespace) &&
      matchesLabels(labels, object.metadata.labels) &&
      Object.entries(fields).every(([path, value]) => (valueAt(object, path) ?? '') === value);
    return [...this.#objectsOf(kind).values()].flatMap(({ after }) =>
      after && isSelected(after) ? after : [],
    );
  }

  /** Of an object that has been asked for. */
  set(kind: Kind, key: Key, after: KubeObject | undefined): void {
    const objects = this.#objectsOf(kind);
    objects.set(keyText(key), { before: objects.get(keyText(key))?.before, after });
    this.revision++;
  }

  written(): Versions[] {
    const all = [...this.#kinds.values()].flatMap((objects) => [...objects.values()]);
    return all.filter(({ before, after }) => before !== after);
  }

  #remember(kind: Kind, key: Key, object: KubeObject | undefined): void {
    const objects = this.#objectsOf(kind);
    if (!objects.has(keyText(key))) objects.set(keyText(key), { before: object, after: object });
  }

  #objectsOf(kind: Kind): Map<string, Versions> {
    const objects = this.#kinds.get(kind) ?? new Map<string, Versions>();
    this.#kinds.set(kind, objects);
    return objects;
  }
}
