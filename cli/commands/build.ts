import { bundleOwn } from '../build/own.ts';
import { loadOwnFunctions } from '../operators/own.ts';
import { print } from '../output/terminal.ts';

/** Under `dist`, which `--functions` does not read. */
const FOLDER = 'dist/knop';

export async function build({ functions }: { functions: string }): Promise<void> {
  const own = await loadOwnFunctions(functions);
  await bundleOwn(own, FOLDER);
  print([
    `Bundled ${Object.keys(own.operator.functions).join(', ')} into ${FOLDER}.`,
    `Make the image with: docker build --tag IMAGE ${FOLDER}`,
  ]);
}
