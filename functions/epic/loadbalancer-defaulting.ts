import { LoadBalancer } from '../../crds/epic/loadbalancer.ts';
import { mutating } from '../../shared/functions/webhook.ts';
import { DEFAULTING_RIGHTS, defaultOwner } from './admission/owner-defaults.ts';

export default mutating({
  name: 'epic-loadbalancer-defaulting',
  description: "Gives a new LoadBalancer its address, its DNS name and its group's template.",
  for: LoadBalancer,
  operations: ['CREATE'],
  sideEffects: true,
  rights: DEFAULTING_RIGHTS,
  review: defaultOwner,
});
