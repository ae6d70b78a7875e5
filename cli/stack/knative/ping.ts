import { Cron } from 'croner';
import type { PingSource } from '../../manifests/knative-kinds.ts';
import { binaryEvent, post } from './http.ts';
import type { Wiring } from './wiring.ts';

/** Resolves when the sink has answered. */
export async function sendPing({ metadata, spec }: PingSource, wiring: Wiring): Promise<void> {
  const source = `/apis/v1/namespaces/${metadata.namespace}/pingsources/${metadata.name}`;
  await post(
    wiring.urlOf(spec.sink),
    binaryEvent({ type: 'dev.knative.sources.ping', source }, ''),
    wiring.signal,
  );
}

/** Ticks can overlap, and one that fails is not repeated. */
export function startPings(source: PingSource, everySeconds: number | undefined, wiring: Wiring): void {
  const schedule = everySeconds === undefined ? source.spec.schedule : '* * * * * *';
  const job = new Cron(schedule, { interval: everySeconds }, () => sendPing(source, wiring));
  wiring.signal.addEventListener('abort', () => job.stop());
}
