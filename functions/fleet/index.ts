import type { Operator } from '../../shared/functions/operator.ts';

export const fleet: Operator = {
  name: 'fleet',
  description: 'Prepares managed clusters from a management cluster.',
  functions: {},
};
