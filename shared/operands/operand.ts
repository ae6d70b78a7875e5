import type { Settings } from '../functions/settings.ts';
import type { KubeObject } from '../kinds/object.ts';
import type { Report } from '../reconcile/events.ts';
import type { Pass } from '../reconcile/pass.ts';

/** One part of what an object stands for. Like a reconciler, each step must be safe to repeat. */
export interface Operand<T extends KubeObject = KubeObject, S extends Settings = Settings> {
  name: string;
  /** It runs only once these are ready. */
  requires?: string[];
  /** It is deleted only once these have been. */
  cleanupRequires?: string[];
  /**
   * With `always`, a change that it reports ends the run after its level, and the rest is left to another pass.
   * By default only an error leads to one.
   */
  requeue?: 'onError' | 'always';
  /** Returns a report only if it changed something. That becomes an Event on the object. */
  ensure(object: T, pass: Pass<T, S>): Promise<Report | void>;
  /** Without it, the operand is ready once it is ensured. */
  isReady?(object: T, pass: Pass<T, S>): boolean | Promise<boolean>;
  afterReady?(object: T, pass: Pass<T, S>): Promise<void>;
  /** Throws `Waiting` to hold back what must be deleted after it. */
  delete?(object: T, pass: Pass<T, S>): Promise<Report | void>;
}
