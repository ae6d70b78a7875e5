import type { CloudEventV1 } from 'cloudevents';
import { isRecord } from '../kinds/object.ts';
import type { KubeObject } from '../kinds/object.ts';
import { checked } from '../server/envelopes.ts';

export interface SourceEvent {
  object: KubeObject;
  /** Reference mode: the object has its name and nothing else. */
  isReference: boolean;
  isDelete: boolean;
}

/** What an ApiServerSource says; undefined for an event of any other type. */
export function readSourceEvent(event: CloudEventV1<unknown>): SourceEvent | undefined {
  if (!/^dev\.knative\.apiserver\.(resource|ref)\.(add|update|delete)$/.test(event.type)) return undefined;
  const data = isRecord(event.data) ? event.data : {};
  const isReference = data.metadata === undefined;
  const object = checked('object', {
    apiVersion: event.apiversion,
    kind: event.kind,
    ...data,
    metadata: data.metadata ?? {
      name: data.name ?? event.name,
      namespace: data.namespace ?? event.namespace,
    },
  });
  return { object, isReference, isDelete: event.type.endsWith('.delete') };
}
