import type { OperatorSupport } from '../support.ts';
import { reconcile } from './reconcile.ts';
import { status } from './status.ts';
import { warnings } from './warnings.ts';

export const support: OperatorSupport = { status, warnings, reconcile };
