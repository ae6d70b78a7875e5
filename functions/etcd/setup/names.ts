/** Holds what the nodes may read. */
export const NAMESPACE = 'etcd-operator';
/** Holds what they must not. */
export const CONTROL_NAMESPACE = 'etcd-operator-control';

export const CA_SECRET = { namespace: CONTROL_NAMESPACE, name: 'etcd-ca' };
export const CLIENT_SECRET = { namespace: CONTROL_NAMESPACE, name: 'etcd-client' };
export const MEMBERS_CONFIG_MAP = { namespace: NAMESPACE, name: 'etcd-members' };
export const MEMBERSHIP_LEASE = { namespace: NAMESPACE, name: 'etcd-membership' };
export const KUBEADM_CONFIG = { namespace: 'kube-system', name: 'kubeadm-config' };
