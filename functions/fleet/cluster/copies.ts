import { Secret } from '../../../shared/kinds/builtin.ts';
import { Waiting } from '../../../shared/reconcile/outcomes.ts';
import type { PluginContext } from './plugin.ts';
import { inManagement, secretCopy } from '../outputs/output.ts';
import type { Output, Place } from '../outputs/output.ts';

/** A copy of a user's Secret, for the managed cluster. */
export async function copyOf(name: string, place: Place, { read, cluster }: PluginContext): Promise<Output> {
  const source = await read(Secret, inManagement(name));
  if (!source)
    throw new Waiting('MissingSecret', `there is no Secret ${cluster.metadata.namespace}/${name} to copy`);
  return secretCopy(place, source);
}
