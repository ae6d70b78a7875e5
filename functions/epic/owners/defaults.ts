// The defaults of an owner that need no address. Each function changes it in place.
import type { GWProxy } from '../../../crds/epic/gwproxy.ts';
import type { LBServiceGroup } from '../../../crds/epic/lbservicegroup.ts';
import { labelOf, OWNING_PREFIX } from '../../../crds/epic/names.ts';
import { listenersOf } from '../envoy/sockets.ts';
import { isProxy } from './owner.ts';
import type { Owner } from './owner.ts';

/** Later edits to the group never reach the owner. */
export function copyFromGroup(owner: Owner, group: LBServiceGroup): void {
  const { spec } = owner;
  spec['envoy-template'] ??= group.spec?.['envoy-template'];
  if ((spec['envoy-replica-count'] ?? 0) < 1)
    spec['envoy-replica-count'] = group.spec?.['envoy-replica-count'];
  complete(owner, group);
}

/** What a stored owner is given too, since older clients left it out. */
export function complete(owner: Owner, group: LBServiceGroup): void {
  const prefix = labelOf(group, OWNING_PREFIX);
  if (prefix && !labelOf(owner, OWNING_PREFIX)) (owner.metadata.labels ??= {})[OWNING_PREFIX] = prefix;
  if (isProxy(owner)) completeGateway(owner);
}

function completeGateway(proxy: GWProxy): void {
  const listeners = listenersOf(proxy);
  const gateway = (proxy.spec.gateway ??= {});
  gateway.gatewayClassName ||= 'compatibility';
  if (listeners.length > 0) gateway.listeners = listeners;
}
