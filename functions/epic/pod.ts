import { ENVOY_POD, INHERITED_FINALIZER } from '../../crds/epic/names.ts';
import { reconciler } from '../../shared/functions/reconciler.ts';
import { only } from '../../shared/functions/subscription.ts';
import { Pod } from '../../shared/kinds/builtin.ts';

export default reconciler({
  name: 'epic-pod',
  description: "Takes upstream's finalizer off a terminating Envoy pod. Its owner's pass drops its tunnels.",
  for: only(Pod, { labels: ENVOY_POD, fields: ['metadata.finalizers'] }),
  finalizer: INHERITED_FINALIZER,
});
