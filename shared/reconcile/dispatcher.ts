import { setTimeout as sleep } from 'node:timers/promises';
import { BATCH_REPLY_SECONDS } from '../events/batch.ts';
import type { Batch, BatchReply, BatchResult } from '../events/batch.ts';
import { concerns, hintOf, SeenFields } from '../events/hints.ts';
import type { SourceEvent } from '../events/source-event.ts';
import type { Context } from '../functions/function.ts';
import type { Reconciler } from '../functions/reconciler.ts';
import { interestOf } from '../functions/routes.ts';
import type { Interest } from '../functions/routes.ts';
import { isCatchUpOnly } from '../functions/subscription.ts';
import type { Watch } from '../functions/subscription.ts';
import { keyText, parseKey } from '../kinds/object.ts';
import type { Key, KubeObject } from '../kinds/object.ts';
import { ApiError, messageOf } from '../kube/errors.ts';
import { runPass } from './loop.ts';
import { needsRetry } from './outcomes.ts';
import type { Outcome } from './outcomes.ts';
import { KeyQueue } from './queue.ts';

interface Listener {
  watch: Watch;
  interest: Interest;
  seen: SeenFields | undefined;
}

/** Turns one reconciler's events into keys, and keys into passes. */
export class Dispatcher {
  readonly queue: KeyQueue;
  readonly #context: Context;
  readonly #subject: Listener;
  readonly #listeners: Listener[];

  constructor(reconciler: Reconciler, context: Context) {
    const { settings } = context;
    const listener = (watch: Watch): Listener => ({
      watch,
      interest: interestOf(watch, settings),
      seen: watch.fields && new SeenFields(watch.fields),
    });
    const concurrency = Number(settings[reconciler.concurrencySetting ?? 'KNOP_CONCURRENCY']);
    this.queue = new KeyQueue(concurrency, (key) => runPass(reconciler, parseKey(key), context));
    this.#context = context;
    this.#subject = listener({ ...reconciler.for, keys: ({ metadata }) => [metadata] });
    this.#listeners = [this.#subject, ...reconciler.watches.map(listener)];
  }

  /** The outcomes of the passes that an ApiServerSource's event leads to. */
  async onEvent(event: SourceEvent): Promise<Outcome[]> {
    const { object } = event;
    const listeners = this.#listeners.filter((listener) => hears(listener, event));
    let isHandled = false;
    try {
      const keys = await Promise.all(
        listeners.map((listener) =>
          event.isReference ? this.#lookUp(listener, object) : this.#keys(listener, object),
        ),
      );
      const outcomes = await Promise.all(this.#distinct(keys.flat()).map((key) => this.queue.pass(key)));
      isHandled = !outcomes.some(needsRetry);
      return outcomes;
    } finally {
      // The same event, delivered again, must not be taken for an echo.
      if (!isHandled || event.isDelete) for (const { seen } of listeners) seen?.forget(object);
    }
  }

  /** Never skips a change as already seen: events, which fill that memory, can be forged. */
  async onBatch({ changes, keys }: Batch): Promise<BatchReply> {
    const found = await Promise.all(
      changes.flatMap((change) =>
        this.#listeners
          .filter(({ interest }) => concerns(interest, change))
          .map((listener) => this.#keys(listener, change)),
      ),
    );
    const results = new Map<string, BatchResult>();
    const passes = this.#distinct([...found.flat(), ...keys.map(parseKey)]).map(async (key) => {
      results.set(key, { key, failed: true });
      const outcome = await this.queue.pass(key);
      const { againInSeconds } = outcome;
      results.set(key, { key, againInSeconds, failed: needsRetry(outcome) && againInSeconds === undefined });
    });
    await Promise.race([Promise.all(passes), sleep(BATCH_REPLY_SECONDS * 1000, undefined, { ref: false })]);
    return { results: [...results.values()] };
  }

  async #keys({ watch }: Listener, object: KubeObject): Promise<Key[]> {
    try {
      return await watch.keys(hintOf(object, watch.fields), this.#context);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      this.#context.log.warn(
        `ignoring a change of ${object.kind} ${keyText(object.metadata)}: ${messageOf(error)}`,
      );
      return [];
    }
  }

  /** A reference has no labels or owners. If its object is gone too, any object near it may be affected. */
  async #lookUp(listener: Listener, reference: KubeObject): Promise<Key[]> {
    if (listener === this.#subject || isCatchUpOnly(listener.watch)) return this.#keys(listener, reference);
    const { kube } = this.#context;
    const object = await kube.get(listener.watch.kind, reference.metadata);
    if (object) return concerns(listener.interest, object) ? this.#keys(listener, object) : [];
    const { kind, name, labels, namespace = reference.metadata.namespace } = this.#subject.interest;
    if (name) return [{ namespace, name }];
    const near = await kube.list(kind, { namespace, labels, metadataOnly: true });
    return near.map(({ metadata }) => metadata);
  }

  #distinct(keys: Key[]): string[] {
    const { kind, namespace, name } = this.#subject.interest;
    const ours = keys.filter(
      (key) => (!namespace || key.namespace === namespace) && (!name || key.name === name),
    );
    return [...new Set(ours.map((key) => (kind.namespaced ? keyText(key) : key.name)))];
  }
}

function hears({ interest, seen }: Listener, { object, isReference, isDelete }: SourceEvent): boolean {
  if (isReference) return concerns({ ...interest, labels: undefined }, object);
  return concerns(interest, object) && (isDelete || !seen || seen.isNews(object));
}
