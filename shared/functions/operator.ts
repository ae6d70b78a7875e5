import type { KnopFunction } from './function.ts';

/** Functions that are installed together. Its CRDs are the custom kinds that they name. */
export interface Operator {
  name: string;
  description: string;
  /** By name. Loaded on demand, so that a process holds only the code that it serves. */
  functions: Record<string, () => Promise<{ default: KnopFunction }>>;
  /** Namespaces that its manifests create, and that go when it is removed. */
  namespaces?: string[];
}

export async function loadFunction(operators: Operator[], name: string): Promise<KnopFunction> {
  const load = operators.find(({ functions }) => Object.hasOwn(functions, name))?.functions[name];
  if (!load) {
    const known = operators.flatMap(({ functions }) => Object.keys(functions)).join(', ');
    throw new Error(`there is no function ${JSON.stringify(name)}. There are: ${known}`);
  }
  return (await load()).default;
}

export function loadFunctions(operator: Operator): Promise<KnopFunction[]> {
  return Promise.all(Object.keys(operator.functions).map((name) => loadFunction([operator], name)));
}
