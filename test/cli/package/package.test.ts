import t from 'tap';
import { installPackage } from '../../support/package.ts';
import { installed } from './installed.ts';
import { ownFunctions } from './own-functions.ts';

t.setTimeout(600_000);
const project = await installPackage(t);
const options = { timeout: 300_000 };

await t.test('the installed command', options, (t) => installed(t, project));
await t.test("a user's own functions", options, (t) => ownFunctions(t, project));
