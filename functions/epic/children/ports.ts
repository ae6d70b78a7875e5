import type { Owner } from '../owners/owner.ts';

/** An IANA service name, as Kubernetes asks of a container's port. */
const PORT_NAME = /^(?=.{1,15}$)(?=.*[a-z])[a-z0-9]+(-[a-z0-9]+)*$/;

/** The public ports as a container's. A name that is not valid there, or is taken, is left empty. */
export function containerPorts({ spec }: Owner): { name: string; port: number; protocol: string }[] {
  const names = new Set<string>();
  return (spec['public-ports'] ?? []).map(({ name = '', port, protocol }) => {
    const isUsable = PORT_NAME.test(name) && !names.has(name);
    names.add(name);
    return { name: isUsable ? name : '', port, protocol: (protocol || 'TCP').toUpperCase() };
  });
}
