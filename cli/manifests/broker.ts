import { Broker, PingSource } from './knative-kinds.ts';
import { headOf } from './site.ts';
import type { Site } from './site.ts';
import { CATCH_UP, destinationOf } from './workloads.ts';

export const BROKER = 'knop';
export type BrokerClass = 'MTChannelBasedBroker' | 'Kafka';

const EVENTING_NAMESPACE = 'knative-eventing';
const CLASS_ANNOTATION = 'eventing.knative.dev/broker.class';

export function brokerOf(site: Site, brokerClass: BrokerClass): Broker {
  if (brokerClass === 'Kafka') {
    return {
      ...headOf(Broker, site, { name: BROKER, annotations: { [CLASS_ANNOTATION]: brokerClass } }),
      spec: {
        config: {
          apiVersion: 'v1',
          kind: 'ConfigMap',
          name: 'kafka-broker-config',
          namespace: EVENTING_NAMESPACE,
        },
        delivery: { retry: 10, backoffPolicy: 'exponential', backoffDelay: 'PT0.2S' },
      },
    };
  }
  // Without the second, one function's retries hold up every event of that kind.
  const annotations = { [CLASS_ANNOTATION]: brokerClass, 'messaging.knative.dev/async-handler': 'true' };
  return headOf(Broker, site, { name: BROKER, annotations });
}

/** The address that Knative gives the Broker. */
export function brokerUrl(namespace: string, brokerClass: BrokerClass): string {
  const ingress = brokerClass === 'Kafka' ? 'kafka-broker-ingress' : 'broker-ingress';
  return `http://${ingress}.${EVENTING_NAMESPACE}.svc.cluster.local/${namespace}/${BROKER}`;
}

/** Straight to catch-up, so that a Broker that is down does not stop the rounds. */
export function pingOf(site: Site): PingSource {
  return {
    ...headOf(PingSource, site, { name: CATCH_UP }),
    spec: { schedule: '*/15 * * * * *', sink: destinationOf(CATCH_UP, CATCH_UP) },
  };
}
