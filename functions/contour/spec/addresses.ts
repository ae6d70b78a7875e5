import { isIP } from 'node:net';

/** Ports of Envoy's pod that are not free for traffic. */
export const POD_PORTS = { stats: 8002, shutdown: 8090, admin: 9001 };

export function isTakenInPod(port: number): boolean {
  return Object.values(POD_PORTS).includes(port);
}

/** Node accepts a zone, and Kubernetes does not. */
export function isAddress(text: string): boolean {
  return isIP(text) !== 0 && !text.includes('%');
}
