import { chmod, mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { valueAt } from '../../../shared/kinds/object.ts';

export function ifMissing(error: unknown): undefined {
  if (valueAt(error, 'code') !== 'ENOENT') throw error;
}

export function readIfThere(path: string): Promise<string | undefined> {
  return readFile(path, 'utf8').catch(ifMissing);
}

/** All or nothing, and only on a difference. The kubelet ignores a file whose name starts with a dot. */
export async function ensureFile(path: string, content: string, mode: number): Promise<void> {
  if ((await readIfThere(path)) === content && ((await stat(path)).mode & 0o777) === mode) return;
  const temporary = join(dirname(path), `.${basename(path)}.new`);
  await mkdir(dirname(path), { recursive: true });
  await rm(temporary, { force: true });
  await writeFile(temporary, content, { mode, flag: 'wx', flush: true });
  await chmod(temporary, mode);
  await renameDurably(temporary, path);
}

/** The steps of an installation are safe only in their order, which a power cut must not change. */
export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await using folder = await open(dirname(to));
  await folder.sync();
}
