// Follows docs/write-a-function.md, with the page's own files and commands.
import type { Test } from 'tap';
import type { Project } from '../../support/package.ts';
import { startStack } from '../../support/stack.ts';
import { checking } from './guide/checking.ts';
import { deploying } from './guide/deploying.ts';
import { files, section, shell } from './guide/page.ts';
import { running } from './guide/running.ts';

export async function guide(t: Test, project: Project) {
  const [, addCompiler] = section('Set up').commands;
  const [{ code, output }, installation] = await Promise.all([
    shell(addCompiler, project.dir, { npm_config_prefer_offline: 'true', npm_config_audit: 'false' }),
    startStack(t, { operators: [], ping: false }),
  ]);
  if (code !== 0) throw new Error(output);
  // It would call the new functions at addresses that only Knative serves.
  await installation.stopFunction('catch-up');
  for (const [path, text] of files) await project.write(path, text);

  await t.test('with no cluster', (t) => checking(t, project));
  await t.test('on the local stack', (t) => running(t, project));
  await t.test('beside an existing installation', (t) => deploying(t, project, installation));
}
