import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Runs when our end of the pipe closes. A second try takes what a dying program wrote meanwhile. */
const REMOVE_AFTERWARDS = 'read _; rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }';

/** The folder to work in: the one given, or a temporary one that goes when `cleanup` runs or the process ends. */
export async function dataDir(given: string | undefined, cleanup: AsyncDisposableStack): Promise<string> {
  if (given !== undefined) {
    await mkdir(given, { recursive: true, mode: 0o700 });
    return resolve(given);
  }
  const dir = await mkdtemp(join(tmpdir(), 'knop-'));
  const remover = spawn('/bin/sh', ['-c', REMOVE_AFTERWARDS, 'knop', dir], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const removed = once(remover, 'exit');
  cleanup.defer(async () => {
    remover.stdin.end();
    await removed;
  });
  return dir;
}

/** Refuses a folder that a running stack is using. */
export async function claimDir(dir: string, cleanup: AsyncDisposableStack): Promise<void> {
  const file = join(dir, 'knop.pid');
  const holder = Number(await readFile(file, 'utf8').catch(() => ''));
  if (holder > 0 && isRunning(holder)) {
    throw new Error(
      `${dir} is in use by process ${holder}. Stop it or choose another --dir; if it is not knop, delete ${file}`,
    );
  }
  await writeFile(file, String(process.pid));
  cleanup.defer(() => rm(file, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
