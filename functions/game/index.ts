import type { Operator } from '../../shared/functions/operator.ts';

export const game: Operator = {
  name: 'game',
  description: 'A small showcase of what a function can be.',
  functions: {},
};
