import { EPIC } from '../../crds/epic/epic.ts';
import { EPIC_KEY } from '../../crds/epic/names.ts';
import { validating } from '../../shared/functions/webhook.ts';
import { Invalid } from '../../shared/reconcile/outcomes.ts';

export default validating({
  name: 'epic-epic-validation',
  description: 'Allows only one EPIC object, epic/epic.',
  for: EPIC,
  operations: ['CREATE'],

  review({ metadata }) {
    if (metadata.name !== EPIC_KEY.name)
      throw new Invalid('InvalidName', `the EPIC object's name must be "${EPIC_KEY.name}"`);
    if (metadata.namespace !== EPIC_KEY.namespace)
      throw new Invalid('InvalidName', `the EPIC object must be in the "${EPIC_KEY.namespace}" namespace`);
  },
});
