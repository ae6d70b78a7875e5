import type { Cluster } from '../../../crds/fleet/cluster.ts';
import type { Kind } from '../../../shared/kinds/kind.ts';
import type { KubeObject } from '../../../shared/kinds/object.ts';
import type { Pass } from '../../../shared/reconcile/pass.ts';
import type { clusterSettings } from '../inputs/settings.ts';
import { outputLabels } from '../outputs/labels.ts';
import type { Output, Place } from '../outputs/output.ts';
import type { Store } from '../outputs/store.ts';
import type { Problem } from '../progress/turn.ts';

export type ClusterPass = Pass<Cluster, typeof clusterSettings>;

export interface PluginContext extends Pick<
  ClusterPass,
  'kube' | 'log' | 'now' | 'settings' | 'status' | 'saveStatus' | 'againIn'
> {
  cluster: Cluster;
  /** The Cluster's name. */
  name: string;
  /** Those that this plugin's outputs get. */
  labels: Record<string, string>;
  /** Reads an input. */
  read: <T extends KubeObject>(kind: Kind<T>, place: Place) => Promise<T | undefined>;
  /** Reads one of this plugin's outputs. Someone else's object in its place is a Conflict. */
  readOwn: <T extends KubeObject>(kind: Kind<T>, place: Place) => Promise<T | undefined>;
  /** What earlier plugins have found in this round. */
  found: { remoteAccessIP?: string };
}

/** With `waitsFor` or `problem` the outputs are not all that is wanted, so nothing is pruned. */
export interface Plan {
  /** Each after those that it needs. A credential's Secret comes before anything that uses it. */
  outputs: Output[];
  waitsFor?: string;
  problem?: Problem | undefined;
}

export interface Plugin<Input = unknown> {
  name: string;
  /** Undefined turns it off. */
  input(spec: Cluster['spec']): Input | undefined;
  /** The faults that the CRD cannot see, each starting with its field's path. */
  check?(input: Input, spec: Cluster['spec']): Iterable<string>;
  run(input: Input, context: PluginContext): Plan | Promise<Plan>;
  /** Undoes what it did elsewhere, when it is turned off or the Cluster is deleted. */
  finalize?(context: PluginContext): Promise<void>;
  /** The same, for what must outlast its outputs. */
  release?(context: PluginContext): Promise<void>;
}

export function plugin<Input>(declaration: Plugin<Input>): Plugin<Input> {
  return declaration;
}

/** Makes the contexts of one round. */
export function contextsOf(
  cluster: Cluster,
  pass: ClusterPass,
  store: Store,
): (plugin: Plugin) => PluginContext {
  const found = {};
  return ({ name }) => ({
    ...pass,
    cluster,
    found,
    name: cluster.metadata.name,
    labels: outputLabels(cluster.metadata, name),
    read: (kind, place) => store.read(kind, place),
    readOwn: (kind, place) => store.readOwn(name, kind, place),
  });
}
