import { GWProxy } from '../../crds/epic/gwproxy.ts';
import { mutating } from '../../shared/functions/webhook.ts';
import { DEFAULTING_RIGHTS, defaultOwner } from './admission/owner-defaults.ts';

export default mutating({
  name: 'epic-gwproxy-defaulting',
  description: "Gives a new GWProxy its addresses, its DNS name and its group's template.",
  for: GWProxy,
  operations: ['CREATE'],
  sideEffects: true,
  rights: DEFAULTING_RIGHTS,
  review: defaultOwner,
});
