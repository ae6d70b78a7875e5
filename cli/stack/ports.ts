import { randomInt } from 'node:crypto';
import getPort from 'get-port';

/**
 * A port for a program that cannot pick its own. It is below those that the system hands to outgoing
 * connections, which could otherwise take it before the program listens, or while it restarts.
 */
export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1', port: Array.from({ length: 50 }, () => randomInt(15_000, 32_000)) });
}
