// The package's API, imported as `knop`. Each name here must keep working in every later release.

export { customKind, externalKind } from './kinds/kind.ts';
export type { Kind, ObjectOf } from './kinds/kind.ts';
export type { Key, KubeObject } from './kinds/object.ts';
export { ConfigMap, Deployment, Job, Namespace, Node, Pod, Secret, Service } from './kinds/builtin.ts';

export { reconciler } from './functions/reconciler.ts';
export { only, watch } from './functions/subscription.ts';
export { mutating, validating } from './functions/webhook.ts';
export { consumer, scheduled } from './functions/function.ts';
export { may } from './functions/rights.ts';
export { duration, flag, integer, list, oneOf, setting, text, url } from './functions/settings.ts';

export type { Context } from './functions/function.ts';
export type { Review } from './functions/webhook.ts';
export type { Pass } from './reconcile/pass.ts';
export { Invalid, Waiting } from './reconcile/outcomes.ts';

export { operandGraph } from './operands/graph.ts';
export type { Operand } from './operands/operand.ts';
