import type { OperatorSupport } from '../support.ts';
import { startCompanions } from './companions.ts';
import { status } from './status.ts';

export const support: OperatorSupport = { status, startCompanions };
