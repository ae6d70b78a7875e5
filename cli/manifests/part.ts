import type { KnopFunction } from '../../shared/functions/function.ts';
import type { Operator } from '../../shared/functions/operator.ts';
import { Namespace, ServiceAccount } from '../../shared/kinds/builtin.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import { digest } from '../../shared/kube/digest.ts';
import { isWebhook } from '../../shared/server/host.ts';
import { VERSION } from '../version.ts';
import { frontObjects } from './front.ts';
import { grantsOf } from './grants.ts';
import type { Grant } from './grants.ts';
import { policyOf } from './policies.ts';
import { rbacOf } from './rbac.ts';
import { routesConfigMap } from './routes.ts';
import { serviceOf } from './services.ts';
import { configure, unknownNames } from './settings.ts';
import type { Configured } from './settings.ts';
import { headOf, SETTINGS_SECRET } from './site.ts';
import type { Site } from './site.ts';
import { planSources, sourceGrant, sourceOf } from './sources.ts';
import type { Source } from './sources.ts';
import { triggersOf } from './triggers.ts';
import { webhookConfigurations } from './webhooks.ts';
import { FRONT, layOut } from './workloads.ts';
import type { Layout, Sharing } from './workloads.ts';

/** What is decided about one operator before any object is written. */
export interface Plan {
  operator: Operator;
  site: Site;
  functions: Configured[];
  layout: Layout;
  sources: Source[];
  grants: Grant[];
  notes: string[];
}

export function planPart(operator: Operator, declared: KnopFunction[], site: Site, sharing: Sharing): Plan {
  const all = declared.map((fn) => configure(fn, site));
  const functions = all.filter((one) => unknownNames(one).length === 0);
  const layout = layOut(operator.name, functions, sharing);
  const sources = planSources(functions, site);
  const grants = [...grantsOf(operator.name, layout), ...sources.map(sourceGrant)];
  return { operator, site, functions, layout, sources, grants, notes: notesOn(all, site) };
}

/** In an order that can be applied: a policy before the right that it confines, and webhooks last. */
export function objectsOf(plan: Plan, everyGrant: Grant[]): KubeObject[] {
  const { operator, site, functions, layout, sources, grants } = plan;
  const { workloads } = layout;
  const revision = digest([
    VERSION,
    site.image,
    workloads.length,
    functions.map(({ fn, env }) => [fn.name, env]),
  ]);
  const heldBy = (account: string): Grant['rights'] =>
    everyGrant.flatMap((grant) => (grant.account === account ? grant.rights : []));
  return [
    ...(operator.namespaces ?? []).map((name) => headOf(Namespace, site, { name })),
    ...[...workloads, ...sources].map(({ name }) => headOf(ServiceAccount, site, { name })),
    ...grants.flatMap((grant) => policyOf(grant, heldBy(grant.account), site)),
    ...grants.flatMap((grant) => rbacOf(grant, site)),
    routesConfigMap(layout, site, revision),
    ...workloads.map((workload) => serviceOf(workload, site, revision)),
    ...functions.flatMap((one) => (one.fn.name === FRONT ? frontObjects(one, site) : [])),
    ...workloads.flatMap((workload) => triggersOf(workload, sources, site)),
    ...sources.map((source) => sourceOf(source, site)),
    ...webhookConfigurations(functions.map(({ fn }) => fn).filter(isWebhook), site),
  ];
}

function notesOn(functions: Configured[], { namespace }: Site): string[] {
  const needs = functions.flatMap((one) => {
    const unknown = unknownNames(one);
    return (unknown.length > 0 ? unknown : unsupplied(one)).map((setting) => {
      const key = `the key ${setting} of the Secret ${namespace}/${SETTINGS_SECRET}`;
      const flag = `knop manifests --set ${setting}=VALUE`;
      const cure = one.fn.settings?.[setting]?.secret ? key : `${key}, or ${flag}`;
      const text =
        unknown.length > 0
          ? `${setting} is not set. Give it with ${flag}. Left out until then`
          : `${setting} is required. Give it as ${cure}. Cannot start without it`;
      return { text, name: one.fn.name };
    });
  });
  return [...Map.groupBy(needs, ({ text }) => text)].map(
    ([text, same]) => `${text}: ${same.map(({ name }) => name).join(', ')}.`,
  );
}

/** A DaemonSet's pod may set some itself, such as its node's name. */
function unsupplied({ fn, values, missing }: Configured): string[] {
  if (fn.type !== 'resident' || !('onEveryNode' in fn.placement)) return missing;
  const [container] = fn.placement.onEveryNode({ containers: [{ name: fn.name }] }, values).containers;
  return missing.filter((setting) => !container?.env?.some(({ name }) => name === setting));
}
