import { EPIC_NAMESPACE } from '../../crds/epic/names.ts';
import { ServicePrefix } from '../../crds/epic/serviceprefix.ts';
import { may } from '../../shared/functions/rights.ts';
import { validating } from '../../shared/functions/webhook.ts';
import { checkApart, checkNoneStranded, checkPools, whyIgnored } from './addresses/prefix-rules.ts';
import { register, REGISTER_RIGHTS } from './addresses/register.ts';
import { differs, updatesOnlyIf } from './admission/conditions.ts';

export default validating({
  name: 'epic-serviceprefix-validation',
  description: 'Refuses pools that are malformed, overlap, or would lose an address that is held.',
  for: ServicePrefix,
  operations: ['CREATE', 'UPDATE'],
  matchConditions: updatesOnlyIf(differs('?spec')),
  rights: [may(['list'], ServicePrefix, { namespace: EPIC_NAMESPACE }), ...REGISTER_RIGHTS],

  async review(prefix, { kube, oldObject, warn }) {
    checkPools(prefix);
    const ignored = whyIgnored(prefix);
    if (ignored) return warn(ignored);
    checkApart(prefix, await kube.list(ServicePrefix, { namespace: EPIC_NAMESPACE }));
    if (oldObject) await checkNoneStranded(prefix, oldObject, () => register.holdings(kube));
  },
});
