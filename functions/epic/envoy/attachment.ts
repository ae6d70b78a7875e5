import type { Listener } from '../../../crds/epic/gwproxy.ts';
import type { GWRoute } from '../../../crds/epic/gwroute.ts';
import { sharedHostnames } from './hostnames.ts';
import { parentRefs } from './routes.ts';
import type { Socket } from './sockets.ts';

/** The listeners that a route asks for. Only its parentRefs for this proxy count. */
export function listenersNamed(route: GWRoute, proxyName: string, socket: Socket): Listener[] {
  const parents = parentRefs(route).filter((parent) => parent.name === proxyName);
  return socket.listeners.filter(({ name }) =>
    parents.some(({ sectionName }) => !sectionName || sectionName === name),
  );
}

/** The sockets that a route is served on, each with its hostnames there. A TCP route has no hostnames. */
export function attachmentsOf(
  route: GWRoute,
  proxyName: string,
  sockets: readonly Socket[],
): Map<Socket, string[]> {
  const http = route.spec?.http;
  const attachments = new Map<Socket, string[]>();
  for (const socket of sockets) {
    const listeners = listenersNamed(route, proxyName, socket);
    const hostnames = http
      ? listeners.flatMap(({ hostname }) => sharedHostnames(hostname, http.hostnames ?? []))
      : [];
    if ((http ? hostnames : listeners).length > 0) attachments.set(socket, [...new Set(hostnames)]);
  }
  return attachments;
}
