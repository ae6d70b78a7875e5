import type { Context } from '../../../shared/functions/function.ts';
import type { ReconcilerRoute, ScheduleRoute } from '../../../shared/functions/routes.ts';
import { keyText } from '../../../shared/kinds/object.ts';
import { hasCode, ignoring, messageOf } from '../../../shared/kube/errors.ts';
import { postBatch, postSchedule } from './delivery.ts';
import { selectionOf } from './feed.ts';
import { markDown, recordResults } from './state.ts';
import type { Agenda } from './state.ts';
import type { Store } from './store.ts';

const SWEEP_EVERY_MS = 3_600_000;
const SWEEP_PAGE = 200;

export type Route = ReconcilerRoute | ScheduleRoute;

/** Sweeps and scheduled calls. They go on beside the rounds, so that a long one holds nothing up. */
export class Runs {
  readonly #context: Context;
  readonly #store: Store;
  readonly #stop: AbortSignal;
  readonly #running = new Map<string, Promise<void>>();

  constructor(context: Context, store: Store, stop: AbortSignal) {
    this.#context = context;
    this.#store = store;
    this.#stop = stop;
  }

  /** Unless one is under way for this function. */
  start(route: Route): void {
    if (this.#running.has(route.name)) return;
    const run = this.#run(route)
      .catch((error) =>
        this.#context.log.warn(`cannot save the progress of ${route.name}: ${messageOf(error)}`),
      )
      .finally(() => this.#running.delete(route.name));
    this.#running.set(route.name, run);
  }

  async finished(): Promise<void> {
    await Promise.all(this.#running.values());
  }

  async #run(route: Route): Promise<void> {
    const { now, log } = this.#context;
    // Read again: an earlier run may have ended since the round looked.
    let { state } = await this.#store.read();
    for (;;) {
      const agenda = state.agendas.get(route.name);
      if (!agenda || agenda.runAt > now().getTime() || this.#stop.aborted) return;
      let isDown = false;
      const step = 'for' in route ? this.#sweepPage(route, agenda) : this.#callSchedule(route);
      const progress = await step.catch((error: unknown) => {
        log.warn(`${route.name} will be tried again: ${messageOf(error)}`);
        isDown = true;
        return markDown;
      });
      state = await this.#store.change(({ agendas }, time) => {
        const latest = agendas.get(route.name);
        if (latest) progress(latest, time);
      });
      if (isDown || !('for' in route)) return;
    }
  }

  async #callSchedule({ url, everySeconds }: ScheduleRoute): Promise<(agenda: Agenda, now: number) => void> {
    await postSchedule(url);
    return (agenda, now) => Object.assign(agenda, { runAt: now + everySeconds * 1000, downSince: undefined });
  }

  async #sweepPage(route: ReconcilerRoute, began: Agenda): Promise<(agenda: Agenda, now: number) => void> {
    const options = { ...selectionOf(route.for), metadataOnly: true, limit: SWEEP_PAGE };
    const list = (next?: string) =>
      this.#context.kube.page(route.for.kind, { ...options, next }).catch(ignoring(404));
    const page = await list(began.nextPage).catch((error: unknown) => {
      // The place that was saved has expired.
      if (hasCode(error, 400, 410)) return list();
      throw error;
    });
    const keys = page?.items.map(({ metadata }) => keyText(metadata)) ?? [];
    const results =
      keys.length > 0 ? await postBatch(route.url, { changes: [], keys, revision: began.revision }) : [];
    return (agenda, now) => {
      recordResults(agenda, began.due, results, now);
      agenda.downSince = undefined;
      if (agenda.serial !== began.serial) return;
      agenda.nextPage = page?.next;
      if (!page?.next) agenda.runAt = now + SWEEP_EVERY_MS;
    };
  }
}
