import { setTimeout as sleep } from 'node:timers/promises';
import type { BatchResult } from '../../../shared/events/batch.ts';
import type { Context } from '../../../shared/functions/function.ts';
import { readRoutes } from '../../../shared/functions/routes.ts';
import type { ReconcilerRoute, Routes } from '../../../shared/functions/routes.ts';
import { messageOf } from '../../../shared/kube/errors.ts';
import { batchesOf, postBatch } from './delivery.ts';
import type { News } from './feed.ts';
import { Feeds } from './feeds.ts';
import { Gauges } from './gauges.ts';
import { Runs } from './runs.ts';
import { EVERY_KEY, markDown, recordResults, requestSweep } from './state.ts';
import type { Agenda, State } from './state.ts';
import { Store } from './store.ts';

/** Bookmarks alone are saved this rarely. The time of saving also shows that catch-up is alive. */
const IDLE_SAVE_MS = 300_000;
/** What one function has not taken by then is left to a sweep. */
const DELIVERY_MS = 15_000;
const WAIT_FOR_RUNS_MS = 5000;

type Edit = (agenda: Agenda, now: number) => void;

export class Rounds {
  readonly #context: Context;
  readonly #stop = new AbortController();
  readonly #store: Store;
  readonly #feeds: Feeds;
  readonly #runs: Runs;
  readonly #gauges: Gauges;
  #current: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#store = new Store(context);
    this.#feeds = new Feeds(context);
    this.#runs = new Runs(context, this.#store, this.#stop.signal);
    this.#gauges = new Gauges(context);
  }

  /** Resolves after a round that began after this call. Rounds run one at a time, and never throw. */
  async run(): Promise<void> {
    this.#next ??= this.#current.then(() => {
      this.#next = undefined;
      this.#current = this.#round().catch((error) => {
        this.#feeds.rewind();
        this.#context.log.warn(`the round failed, and the next will repeat it: ${messageOf(error)}`);
      });
      return this.#current;
    });
    await this.#next;
    await Promise.race([this.#runs.finished(), sleep(WAIT_FOR_RUNS_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#current;
    await this.#runs.finished();
  }

  async #round(): Promise<void> {
    const { kube, settings, log, now } = this.#context;
    const { signal } = this.#stop;
    if (signal.aborted) return;
    const [installed, { state: before, latestVersion }] = await Promise.all([
      readRoutes(kube, settings.KNOP_NAMESPACE, log),
      this.#store.read(),
    ]);
    const reconcilers = installed.flatMap((routes) => routes.reconcilers);
    this.#feeds.follow(reconcilers, before.cursors);
    const { news, isWhole } = await this.#feeds.read(latestVersion, signal);
    if (signal.aborted) return;

    const edits = new Map<string, Edit>();
    await Promise.all(
      reconcilers.map(async (route) => {
        const edit = await this.#deliver(route, before.agendas.get(route.name), news.get(route.name));
        if (edit) edits.set(route.name, edit);
      }),
    );
    const revisions = revisionsOf(installed);
    const isIdle =
      edits.size === 0 && hasAgendas(before, revisions) && now().getTime() - before.savedAt < IDLE_SAVE_MS;
    const state = isIdle ? before : await this.#save(revisions, edits);

    for (const route of [...reconcilers, ...installed.flatMap(({ schedules }) => schedules)]) {
      if ((state.agendas.get(route.name)?.runAt ?? Infinity) <= now().getTime()) this.#runs.start(route);
    }
    this.#gauges.afterRound(reconcilers, state, isWhole);
  }

  /** Posts a function's changes and due keys. Returns what to note of it, or undefined if it had no work. */
  async #deliver(
    route: ReconcilerRoute,
    before: Agenda | undefined,
    news: News | undefined,
  ): Promise<Edit | undefined> {
    if (!before || before.downSince !== undefined) return news && requestSweep;
    const { now, log } = this.#context;
    const due = [...before.due].filter(([, { at }]) => at <= now().getTime()).map(([key]) => key);
    const isOverflowDue = due.includes(EVERY_KEY) && before.nextPage === undefined;
    const keys = due.filter((key) => key !== EVERY_KEY);
    if (!news && keys.length === 0 && !isOverflowDue) return undefined;

    const results: BatchResult[] = isOverflowDue ? [{ key: EVERY_KEY }] : [];
    let needsSweep = isOverflowDue || news?.needsSweep;
    let isDown = false;
    const end = performance.now() + DELIVERY_MS;
    try {
      for (const batch of batchesOf(news?.changes ?? [], keys)) {
        if (performance.now() > end) needsSweep = true;
        else for (const result of await postBatch(route.url, batch)) results.push(result);
      }
    } catch (error) {
      log.warn(`${route.name} is down, and will get a sweep: ${messageOf(error)}`);
      isDown = true;
    }
    return (agenda, time) => {
      // A key that two batches led to counts once, as it last ended.
      recordResults(
        agenda,
        before.due,
        [...new Map(results.map((result) => [result.key, result])).values()],
        time,
      );
      if (needsSweep || isDown) requestSweep(agenda, time);
      if (isDown) markDown(agenda, time);
    };
  }

  #save(revisions: Map<string, string>, edits: Map<string, Edit>): Promise<State> {
    return this.#store.change((state, now) => {
      state.cursors = this.#feeds.cursors();
      const known = state.agendas;
      state.agendas = new Map();
      for (const [name, revision] of revisions) {
        const agenda = known.get(name) ?? { revision, runAt: now, serial: 0, due: new Map() };
        edits.get(name)?.(agenda, now);
        if (agenda.revision !== revision)
          requestSweep(Object.assign(agenda, { revision, downSince: undefined }), now);
        state.agendas.set(name, agenda);
      }
    });
  }
}

function revisionsOf(installed: Routes[]): Map<string, string> {
  return new Map(
    installed.flatMap(({ reconcilers, schedules, revision }) =>
      [...reconcilers, ...schedules].map(({ name }) => [name, revision]),
    ),
  );
}

function hasAgendas({ agendas }: State, revisions: Map<string, string>): boolean {
  return (
    agendas.size === revisions.size &&
    [...revisions].every(([name, revision]) => agendas.get(name)?.revision === revision)
  );
}
