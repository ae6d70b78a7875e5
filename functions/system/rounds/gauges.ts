import { Gauge } from '@prometheus-io/client';
import type { Context } from '../../../shared/functions/function.ts';
import type { StoredGauge } from '../../../shared/functions/reconciler.ts';
import type { Interest, ReconcilerRoute } from '../../../shared/functions/routes.ts';
import { valueAt } from '../../../shared/kinds/object.ts';
import { messageOf } from '../../../shared/kube/errors.ts';
import { registry } from '../../../shared/telemetry/metrics.ts';
import { selectionOf } from './feed.ts';
import type { Agenda, State } from './state.ts';

type Sample = [labels: Record<string, string>, value: number];

/** The gauges that must not vanish when a function scales to zero. Each is worked out when it is scraped. */
export class Gauges {
  readonly #context: Context;
  #agendas = new Map<string, Agenda>();
  #storedNames: string[] = [];
  #caughtUpAt = performance.now();

  constructor(context: Context) {
    this.#context = context;
    const byFunction = (value: (agenda: Agenda) => number) => (): Sample[] =>
      [...this.#agendas].map(([name, agenda]) => [{ function: name }, value(agenda)]);
    this.#register(
      'knop_catch_up_lag_seconds',
      'Time since a round last read every watched kind.',
      [],
      () => [[{}, (performance.now() - this.#caughtUpAt) / 1000]],
    );
    this.#register(
      'knop_catch_up_failing_keys',
      'Objects whose last pass failed or is waiting.',
      ['function'],
      byFunction(({ due }) => [...due.values()].filter(({ failures }) => failures).length),
    );
    this.#register(
      'knop_catch_up_function_down',
      '1 while a function does not answer catch-up.',
      ['function'],
      byFunction(({ downSince }) => Number(downSince !== undefined)),
    );
  }

  afterRound(routes: ReconcilerRoute[], state: State, isWhole: boolean): void {
    this.#agendas = state.agendas;
    if (isWhole) this.#caughtUpAt = performance.now();
    for (const name of this.#storedNames.splice(0)) registry.removeSingleMetric(name);
    const stored = routes.flatMap((route) =>
      (route.gauges ?? []).map((gauge) => ({ gauge, interest: route.for })),
    );
    for (const [name, same] of Map.groupBy(stored, ({ gauge }) => gauge.name)) {
      const { help = '', labels = {} } = same[0]?.gauge ?? {};
      this.#register(name, help, Object.keys(labels), async () =>
        (await Promise.all(same.map(({ gauge, interest }) => this.#samplesOf(gauge, interest)))).flat(),
      );
      this.#storedNames.push(name);
    }
  }

  async #samplesOf(gauge: StoredGauge, interest: Interest): Promise<Sample[]> {
    const objects = await this.#context.kube.list(interest.kind, selectionOf(interest));
    const samples = objects.map((object): Sample => {
      const labels = Object.entries(gauge.labels).map(([label, path]) => [
        label,
        String(valueAt(object, path)),
      ]);
      return [Object.fromEntries(labels), Number(valueAt(object, gauge.value))];
    });
    return samples.filter(([, value]) => !Number.isNaN(value));
  }

  /** A gauge that is declared wrongly or cannot be read is logged, and stops neither a round nor a scrape. */
  #register(
    name: string,
    help: string,
    labelNames: string[],
    samples: () => Sample[] | Promise<Sample[]>,
  ): void {
    const warn = (error: unknown): void => this.#context.log.warn(`gauge ${name}: ${messageOf(error)}`);
    registry.removeSingleMetric(name);
    try {
      const gauge: Gauge<string> = new Gauge({
        name,
        help,
        labelNames,
        registers: [registry],
        collect: () =>
          Promise.try(samples).then((found) => {
            gauge.reset();
            for (const [labels, value] of found) gauge.set(labels, value);
          }, warn),
      });
    } catch (error) {
      warn(error);
    }
  }
}
