import { DEFAULT_PROXY_LIMIT } from '../../crds/epic/account.ts';
import { GWProxy } from '../../crds/epic/gwproxy.ts';
import { enter, ledgerRights } from '../../shared/addresses/ledger.ts';
import { validating } from '../../shared/functions/webhook.ts';
import { describe } from '../../shared/kinds/object.ts';
import { Invalid } from '../../shared/reconcile/outcomes.ts';
import { updatesOnlyIf } from './admission/conditions.ts';
import { checkNewOwner, checkSameGroup, GROUP_CHANGES, validationRights } from './admission/owner-rules.ts';
import { checkEditedTemplate, checkTemplateParses, TEMPLATE_CHANGES } from './admission/template-rules.ts';
import { checkHasListener } from './envoy/sockets.ts';

export default validating({
  name: 'epic-gwproxy-validation',
  description: "Checks a GWProxy's group, listeners and template, and keeps its Account's limit.",
  for: GWProxy,
  operations: ['CREATE', 'UPDATE'],
  matchConditions: updatesOnlyIf(GROUP_CHANGES, ...TEMPLATE_CHANGES),
  sideEffects: true,
  rights: [...validationRights(GWProxy), ...ledgerRights(GWProxy, { creates: true })],

  async review(proxy, review) {
    const { kube, oldObject, dryRun, now } = review;
    if (oldObject) {
      checkSameGroup(proxy, oldObject);
      return checkEditedTemplate(proxy, review);
    }
    await checkNewOwner(proxy, review, async (account, predecessor) => {
      checkHasListener(proxy);
      checkTemplateParses(proxy);
      const limit = account.spec?.proxyLimit ?? DEFAULT_PROXY_LIMIT;
      const replaces = predecessor?.metadata.uid;
      if (await enter(kube, { kind: GWProxy, key: proxy.metadata, limit, replaces, now: now(), dryRun }))
        return;
      throw new Invalid(
        'LimitExceeded',
        `Account proxy limit exceeded: ${describe(account)} allows ${limit}; delete a GWProxy, or raise spec.proxyLimit`,
      );
    });
  },
});
