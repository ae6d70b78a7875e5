import type { Test } from 'tap';
import { eventually } from '../../../support/eventually.ts';
import type { Project } from '../../../support/package.ts';
import { files, missing, section, shell } from './page.ts';

export async function running(t: Test, { dir, start, write }: Project) {
  const { commands, prints } = section('Run it');
  const [dev, refused, allowed] = commands;
  const { child, output, ended } = start(dev.trim().replace('npx knop ', '').split(' '));
  t.teardown(async () => {
    child.kill();
    await ended;
  });

  async function says(pattern: RegExp) {
    const text = () => output.stdout + output.stderr;
    await eventually(
      `knop dev prints ${pattern}`,
      () => pattern.test(text()) || child.exitCode !== null,
      240,
    );
    return text();
  }

  await t.test('the reconciler makes the quota, and the webhook refuses too many pods', async (t) => {
    t.match(await says(/^Ready/m), /Allowance +default\/team +Ready=True[^]*^Ready\./m);
    t.same(missing(prints, (await shell(refused, dir)).output), []);
  });

  await t.test('a save takes effect, and the objects stay', async (t) => {
    const source = new Map(files).get('functions/validation.ts');
    await write('functions/validation.ts', source.replace("'50'", "'100'"));
    t.match(await says(/reloaded/i), /^Reloaded/m);
    t.match(await shell(allowed, dir), { code: 0, output: /condition met/ });
  });
}
