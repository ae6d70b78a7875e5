import { hash } from 'node:crypto';

/** The same seed gives the same choices. */
export function seeded(seed) {
  let drawn = 0;
  const next = () => hash('sha256', `${seed}/${drawn++}`, 'buffer').readUInt32BE() / 2 ** 32;
  return {
    chance: (probability) => next() < probability,
    below: (limit) => Math.floor(next() * limit),
    pick: (items) => items[Math.floor(next() * items.length)],
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
