import { Counter, Histogram } from '@prometheus-io/client';
import { registry } from '../../../shared/telemetry/metrics.ts';

export const BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 60];

export interface ReconcileMetrics {
  seconds: Histogram;
  results: Counter<'reason'>;
}

export function reconcileMetrics(prefix: string): ReconcileMetrics {
  const registers = [registry];
  return {
    seconds: new Histogram({
      name: `${prefix}_reconcile_seconds`,
      help: 'How long a reconcile held its Lease.',
      buckets: BUCKETS,
      registers,
    }),
    results: new Counter({
      name: `${prefix}_reconcile_total`,
      help: 'Completed reconciles, by the reason of the Ready condition.',
      labelNames: ['reason'],
      registers,
    }),
  };
}
