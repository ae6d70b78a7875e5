import type { Logger } from '../../../shared/telemetry/log.ts';
import type { Destination } from '../../manifests/knative-kinds.ts';
import type { Activity } from './activity.ts';

/** What the parts of the Knative stand-in share. */
export interface Wiring {
  urlOf(destination: Destination): string;
  activity: Activity;
  log: Logger;
  /** Aborted when the stand-in stops. */
  signal: AbortSignal;
}
