// EPIC, end to end, on a cluster that has Knative and knop. It creates and deletes objects there.
import { parseArgs } from 'node:util';
import t from 'tap';
import { connect } from './cluster.ts';
import { gateways } from './gateways.ts';
import { guard } from './guard.ts';
import { scaling } from './scaling.ts';
import { setUpTenant } from './tenant.ts';

const { values } = parseArgs({
  options: { kubeconfig: { type: 'string' }, namespace: { type: 'string', default: 'knop-system' } },
});
if (!values.kubeconfig) {
  console.error(
    'Name a cluster that may be written to: npm run test:cluster -- --kubeconfig FILE [--namespace NAME]',
  );
  process.exit(2);
}

t.setTimeout(45 * 60_000);
const cluster = await connect(values.kubeconfig, values.namespace);
const tenant = await setUpTenant(t, cluster);
const options = { timeout: 20 * 60_000 };
await t.test('gateways', options, (t) => gateways(t, cluster, tenant));
await t.test('the guard', options, (t) => guard(t, cluster, tenant));
await t.test('scaling', options, (t) => scaling(t, cluster, tenant));
