import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a program, passes our signals on to it, and resolves with its exit code. */
export async function run(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  const forward = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  try {
    const [code, signal] = await once(child, 'exit');
    return code ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

/** All that a set-up step prints goes to standard error, so that a command's own output can be piped. */
export async function setUp(what, command, args, options) {
  console.error(`${what}...`);
  const code = await run(command, args, { ...options, stdio: ['ignore', 2, 2] });
  if (code !== 0) throw new Error(`${what} failed: ${command} exited with code ${code}`);
}

export async function exitWith(work) {
  try {
    process.exitCode = await work();
  } catch (error) {
    console.error(`knop: ${error.message}`);
    process.exitCode = 1;
  }
}

/** Takes turns with other processes. A lock whose holder has died is taken over. */
export async function withLock(file, work) {
  for (let tries = 0; !(await tryLock(file)); tries++) {
    if (tries === 4) console.error(`Waiting for another set-up, which holds ${file}...`);
    await sleep(250);
  }
  try {
    return await work();
  } finally {
    await rm(file, { force: true });
  }
}

async function tryLock(file) {
  try {
    await writeFile(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
  }
  try {
    const holder = Number(await readFile(file, 'utf8'));
    if (holder) process.kill(holder, 0);
  } catch (error) {
    if (error.code === 'ESRCH') await rm(file, { force: true });
  }
  return false;
}
