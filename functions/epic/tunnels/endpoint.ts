import { byText } from '../../../shared/kinds/object.ts';
import { digest } from '../../../shared/kube/digest.ts';

/** A place in a client cluster that an owner sends traffic to. */
export interface Endpoint {
  /** A route's backend, or a LoadBalancer's upstream cluster. */
  backend: string;
  address: string;
  /** Empty if it needs no tunnel. */
  nodeAddress: string;
  port: number;
  protocol: string;
}

/** An annotation of a GWProxy, and a label of a LoadBalancer. */
export const NUDGE = 'nudge';

/** The node agent watches only owners, so an owner must change whenever its endpoints do, and only then. */
export function nudgeOf(endpoints: Endpoint[]): string {
  const rows = endpoints.map(({ backend, address, nodeAddress, port, protocol }) =>
    JSON.stringify([backend, address, nodeAddress, port, protocol]),
  );
  return digest([...new Set(rows)].sort(byText));
}
