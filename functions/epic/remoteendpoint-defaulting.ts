import { LoadBalancer } from '../../crds/epic/loadbalancer.ts';
import { FINALIZER, labelOf, OWNING_LOADBALANCER } from '../../crds/epic/names.ts';
import { RemoteEndpoint } from '../../crds/epic/remoteendpoint.ts';
import { may } from '../../shared/functions/rights.ts';
import { mutating } from '../../shared/functions/webhook.ts';
import { setController } from '../../shared/kinds/object.ts';
import { addFinalizer } from '../../shared/reconcile/finalizers.ts';

export default mutating({
  name: 'epic-remoteendpoint-defaulting',
  description: 'Gives a new RemoteEndpoint its finalizer, and makes its LoadBalancer its owner.',
  for: RemoteEndpoint,
  operations: ['CREATE'],
  rights: [may(['get'], LoadBalancer)],

  async review(endpoint, { kube }) {
    addFinalizer(endpoint, FINALIZER);
    const { namespace } = endpoint.metadata;
    const balancer = await kube.get(LoadBalancer, {
      namespace,
      name: labelOf(endpoint, OWNING_LOADBALANCER),
    });
    if (balancer) setController(endpoint, balancer);
  },
});
