import { GWEndpointSlice } from '../../crds/epic/gwendpointslice.ts';
import { INHERITED_FINALIZER } from '../../crds/epic/names.ts';
import { reconciler } from '../../shared/functions/reconciler.ts';
import { Invalid } from '../../shared/reconcile/outcomes.ts';
import { readSlice } from './tunnels/slices.ts';

export default reconciler({
  name: 'epic-gwendpointslice',
  description:
    'Tells a GWEndpointSlice which of its endpoints get no tunnel. The rest is the job of epic-gwproxy.',
  for: GWEndpointSlice,
  finalizer: INHERITED_FINALIZER,
  condition: 'Accepted',

  async reconcile(slice) {
    const { skipped } = readSlice(slice);
    if (skipped.length > 0) throw new Invalid('EndpointsSkipped', skipped.join('; '));
  },
});
