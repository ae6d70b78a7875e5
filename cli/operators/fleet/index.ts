import type { OperatorSupport } from '../support.ts';

export const support: OperatorSupport = {};
