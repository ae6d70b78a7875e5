import type { Operator } from '../../shared/functions/operator.ts';

export const etcd: Operator = {
  name: 'etcd',
  description: 'Extends the etcd of a kubeadm cluster onto worker nodes.',
  functions: {},
};
