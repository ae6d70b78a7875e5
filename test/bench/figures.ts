export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another. */
export async function repeat(times, work) {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

const shown = (value, unit) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;

/** A row for a figure whose ratio to its baseline has a bound: `{ most }` or `{ least }`. */
export function ratioRow(work, unit, figure, baseline, { most = Infinity, least = 0 }) {
  const ratio = figure / baseline;
  return {
    work,
    figure: `${shown(figure, unit)} (${ratio.toFixed(2)}x)`,
    baseline: shown(baseline, unit),
    target: least ? `at least ${least}x` : `at most ${most}x`,
    met: ratio >= least && ratio <= most,
  };
}

export function limitRow(work, unit, figure, most) {
  return {
    work,
    figure: shown(figure, unit),
    baseline: '',
    target: `at most ${shown(most, unit)}`,
    met: figure <= most,
  };
}
