import { EtcdMember } from '../../../crds/etcd/etcd-member.ts';
import { may } from '../../../shared/functions/rights.ts';
import type { Right, Verb } from '../../../shared/functions/rights.ts';
import { ConfigMap, Event, Lease, Secret } from '../../../shared/kinds/builtin.ts';
import type { Kind } from '../../../shared/kinds/kind.ts';
import type { Key } from '../../../shared/kinds/object.ts';
import { CLIENT_SECRET, MEMBERS_CONFIG_MAP, MEMBERSHIP_LEASE, NAMESPACE } from './names.ts';

export function mayOnly(verbs: Verb[], kind: Kind, { namespace, name }: Key): Right {
  return may(verbs, kind, { namespace, names: [name] });
}

export const toReadCluster = [
  mayOnly(['get'], Secret, CLIENT_SECRET),
  mayOnly(['get'], ConfigMap, MEMBERS_CONFIG_MAP),
  may(['get', 'list'], EtcdMember),
];

export const toChangeMembership = [
  ...toReadCluster,
  may(['create'], Lease, { namespace: NAMESPACE }),
  mayOnly(['get', 'update'], Lease, MEMBERSHIP_LEASE),
];

export const toReportHealth = [
  ...toReadCluster,
  may(['update'], EtcdMember, { subresource: 'status' }),
  may(['create'], ConfigMap, { namespace: NAMESPACE }),
  mayOnly(['update'], ConfigMap, MEMBERS_CONFIG_MAP),
  may(['get', 'create'], Event, { namespace: 'default' }),
];
