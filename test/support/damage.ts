import * as fc from 'fast-check';

export const fuzzing = {
  seed: Number(process.env.KNOP_SEED ?? 1),
  numRuns: 200 * (1 + 5 * Number(process.env.KNOP_SOAK ?? 0)),
};

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [path, ...inner.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

/** A good request with one part replaced by anything, or plain noise. */
export function damaged(good) {
  const replaced = fc.tuple(
    fc.constantFrom(...pathsIn({ good }).slice(1)),
    fc.oneof(fc.jsonValue(), fc.constantFrom(undefined, '__proto__', 'constructor', '../..')),
  );
  const text = replaced.map(([path, value]) => {
    const copy = structuredClone({ good });
    path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy.good) ?? '';
  });
  return fc.oneof({ arbitrary: text, weight: 9 }, { arbitrary: fc.uint8Array(), weight: 1 });
}
