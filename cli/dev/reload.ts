import { watch } from 'chokidar';
import type { Operator } from '../../shared/functions/operator.ts';
import { messageOf } from '../../shared/kube/errors.ts';
import { loadOwnFunctions } from '../operators/own.ts';
import { print } from '../output/terminal.ts';
import type { Stack } from '../stack/contract.ts';

/** An editor's save is several events. */
const DEBOUNCE_MS = 150;

/** Installs a user's functions again whenever one of their files is saved. Returns a function that stops that. */
export async function reloadOnSave(
  path: string,
  others: Operator[],
  stack: Stack,
): Promise<() => Promise<void>> {
  const watcher = watch(path, {
    ignoreInitial: true,
    ignored: (file) => /(^|\/)(node_modules|\.git)$/.test(file) || file === stack.dir,
  });
  let reloading = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function reload(): Promise<void> {
    try {
      const { operator, files } = await loadOwnFunctions(path);
      watcher.add(files);
      await stack.reinstall([...others, operator]);
      print([`Reloaded ${Object.keys(operator.functions).join(', ')}.`]);
    } catch (error) {
      print(`Not reloaded: ${messageOf(error)}`.split('\n'), process.stderr);
    }
  }

  watcher.on('all', (_event, file) => {
    if (!/\.[cm]?[jt]s$/.test(file)) return;
    clearTimeout(timer);
    timer = setTimeout(() => (reloading = reloading.then(reload)), DEBOUNCE_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  watcher.add((await loadOwnFunctions(path)).files);
  return async () => {
    clearTimeout(timer);
    await watcher.close();
    await reloading;
  };
}
