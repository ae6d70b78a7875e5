import type { Operator } from '../../shared/functions/operator.ts';

export const epic: Operator = {
  name: 'epic',
  description: 'The controller manager of EPIC, a multi-tenant Envoy gateway.',
  functions: {},
};
