import { BROKER } from './broker.ts';
import { Trigger } from './knative-kinds.ts';
import type { Configured } from './settings.ts';
import { distinct, headOf } from './site.ts';
import type { Site } from './site.ts';
import { covers, SOURCE_ATTRIBUTE, sourcedInterests } from './sources.ts';
import type { Source } from './sources.ts';
import { destinationOf } from './workloads.ts';
import type { Workload } from './workloads.ts';

/** One for each function of the workload that events wake. */
export function triggersOf(workload: Workload, sources: Source[], site: Site): Trigger[] {
  return workload.functions.flatMap((configured) => {
    const { name } = configured.fn;
    const any = distinct(wakingAttributes(configured, sources)).map((exact) => ({ exact }));
    if (any.length === 0) return [];
    return {
      ...headOf(Trigger, site, { name }),
      spec: { broker: BROKER, filters: [{ any }], subscriber: destinationOf(workload.name, name) },
    };
  });
}

function wakingAttributes(configured: Configured, sources: Source[]): Record<string, string>[] {
  if (configured.fn.type === 'consumer') return configured.fn.eventTypes.map((type) => ({ type }));
  return sourcedInterests(configured).flatMap((interest) => {
    const source = sources.find(({ watched }) => watched.some((wide) => covers(wide, interest)));
    if (!source) return [];
    const { kind, namespace, name } = interest;
    return {
      [SOURCE_ATTRIBUTE]: source.name,
      apiversion: kind.apiVersion,
      kind: kind.kind,
      ...(namespace && kind.namespaced && { namespace }),
      ...(name && { name }),
    };
  });
}
