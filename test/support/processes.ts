import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Test } from 'tap';

/** The command lines of the running processes that `isWanted` picks. */
export async function processes(isWanted: (command: string, parent: number) => boolean) {
  const { stdout } = await promisify(execFile)('ps', ['-Aww', '-o', 'pid=,ppid=,args='], {
    maxBuffer: 2 ** 26,
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) (.*)$/gm)]
    .map(([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }))
    .filter(({ command, parent }) => isWanted(command, parent));
}

/** Each program of a stack has its data folder, or that of `--functions`, on its command line. */
export function processesIn(dir: string) {
  return processes((command) => command.includes(dir));
}

/** Outside the checkout, where `knop` cannot be imported by the usual rules. */
export async function scratchDir(t: Test) {
  const dir = await mkdtemp(join(tmpdir(), 'knop test-'));
  t.teardown(() => rm(dir, { recursive: true, force: true, maxRetries: 5 }));
  return dir;
}
