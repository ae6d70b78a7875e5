/** Groups named steps so that all that one needs is in an earlier group. Each group keeps the given order. */
export function levelsOf<N extends { name: string }>(steps: N[], needs: (step: N) => string[]): N[][] {
  checkNames(steps, needs);
  const levels: N[][] = [];
  const pending = new Map(steps.map((step) => [step.name, step]));
  while (pending.size > 0) {
    const level = [...pending.values()].filter((step) => !needs(step).some((name) => pending.has(name)));
    if (level.length === 0) {
      throw new Error(`operands wait for each other: ${cycleIn(pending, needs)}. Remove one of these links`);
    }
    for (const { name } of level) pending.delete(name);
    levels.push(level);
  }
  return levels;
}

function checkNames<N extends { name: string }>(steps: N[], needs: (step: N) => string[]): void {
  const names = new Set<string>();
  for (const { name } of steps) {
    if (names.has(name)) throw new Error(`two operands are named ${name}. Rename one`);
    names.add(name);
  }
  for (const step of steps) {
    const unknown = needs(step).find((name) => !names.has(name));
    if (unknown === undefined) continue;
    throw new Error(
      `the operand ${step.name} needs ${unknown}, which is not one of ${[...names].join(', ')}`,
    );
  }
}

/** Every step that is left needs another, so following them must lead round. */
function cycleIn<N>(pending: Map<string, N>, needs: (step: N) => string[]): string {
  const path: string[] = [];
  let [name = ''] = pending.keys();
  while (!path.includes(name)) {
    path.push(name);
    const step = pending.get(name);
    name = (step && needs(step).find((needed) => pending.has(needed))) ?? name;
  }
  return [...path.slice(path.indexOf(name)), name].join(' -> ');
}
