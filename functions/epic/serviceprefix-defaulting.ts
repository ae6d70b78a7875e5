import { FINALIZER } from '../../crds/epic/names.ts';
import { ServicePrefix } from '../../crds/epic/serviceprefix.ts';
import { mutating } from '../../shared/functions/webhook.ts';
import { addFinalizer } from '../../shared/reconcile/finalizers.ts';

export default mutating({
  name: 'epic-serviceprefix-defaulting',
  description: 'Gives a new ServicePrefix its finalizer.',
  for: ServicePrefix,
  operations: ['CREATE'],
  review: (prefix) => addFinalizer(prefix, FINALIZER),
});
