#!/usr/bin/env node
// The package's command. It starts on Node 20, and finds or fetches the Node that knop needs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launchKnop } from './launch.mjs';
import { exitWith } from './processes.mjs';
import { ROOT } from './tools.mjs';

const source = join(ROOT, 'cli', 'knop.ts');
// Node does not strip types under node_modules.
const isCheckout = existsSync(source) && !ROOT.includes('node_modules');

await exitWith(() => launchKnop(isCheckout ? source : join(ROOT, 'dist', 'knop.js'), process.argv.slice(2)));
