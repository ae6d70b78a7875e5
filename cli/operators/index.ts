import type { KubeObject } from '../../shared/kinds/object.ts';
import type { OperatorSupport } from './support.ts';

const modules = new Map<string, () => Promise<{ support: OperatorSupport }>>([
  ['epic', () => import('./epic/index.ts')],
  ['contour', () => import('./contour/index.ts')],
  ['game', () => import('./game/index.ts')],
  ['etcd', () => import('./etcd/index.ts')],
  ['fleet', () => import('./fleet/index.ts')],
]);

/** Empty for a user's own operator. */
export async function supportOf(operator: string): Promise<OperatorSupport> {
  return (await modules.get(operator)?.())?.support ?? {};
}

export async function inputWarnings(operators: { name: string }[], objects: KubeObject[]): Promise<string[]> {
  const supports = await Promise.all(operators.map(({ name }) => supportOf(name)));
  return supports.flatMap((support) => support.warnings?.(objects) ?? []);
}
