import { operators } from '../../functions/index.ts';
import { serveProcess } from '../../shared/server/process.ts';

export async function serve(names: string[], options: { functions?: string }): Promise<void> {
  if (options.functions === undefined) return serveProcess(operators, names, process.env);
  const { loadOwnFunctions } = await import('../operators/own.ts');
  const { operator } = await loadOwnFunctions(options.functions);
  const isChosen = names.length > 0 || process.env.KNOP_FUNCTIONS;
  return serveProcess(
    [operator, ...operators],
    isChosen ? names : Object.keys(operator.functions),
    process.env,
  );
}
