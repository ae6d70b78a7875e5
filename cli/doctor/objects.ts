// Whether the installation's own objects exist, and what Knative says of them.
import { describe } from '../../shared/kinds/object.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import { conditionOf } from '../../shared/reconcile/conditions.ts';
import { DEV_MANAGER } from '../cluster/apply.ts';
import { resourceFinder } from '../cluster/discovery.ts';
import { OPERATOR_LABEL } from '../manifests/site.ts';
import { few } from './finding.ts';
import type { Finding, InstalledExamination } from './finding.ts';

export async function checkObjects({ kube, installation }: InstalledExamination): Promise<Finding[]> {
  const findResource = resourceFinder(kube);
  const present: KubeObject[] = [];
  const missing: string[] = [];
  const byType = Map.groupBy(installation.expected, ({ apiVersion, kind }) => `${apiVersion} ${kind}`);
  for (const wanted of byType.values()) {
    const kind = wanted[0] && (await findResource(wanted[0]));
    const stored = kind ? await kube.list(kind, { labels: { [OPERATOR_LABEL]: true } }) : [];
    const byName = new Map(stored.map((object) => [describe(object), object]));
    for (const name of wanted.map(describe)) {
      const object = byName.get(name);
      if (object) present.push(object);
      else missing.push(name);
    }
  }
  return [...lacking(missing), ...present.flatMap(unready)];
}

function lacking(names: string[]): Finding[] {
  if (names.length === 0) return [];
  const cure = 'Apply the manifests again. If they are of another version, run doctor from that version.';
  return [{ code: 'ObjectMissing', message: `the installation lacks ${few(names)}`, cure }];
}

function unready(object: KubeObject): Finding[] {
  const { apiVersion, kind, metadata } = object;
  const ready = conditionOf(object, 'Ready');
  if (!apiVersion.includes('.knative.dev/') || ready?.status === 'True') return [];
  // The local stand-in for Knative writes no status.
  if (!ready && metadata.managedFields?.some(({ manager }) => manager === DEV_MANAGER)) return [];
  const why = ready
    ? [ready.reason, ready.message].filter(Boolean).join(': ')
    : 'Knative has not looked at it';
  const type = `${kind.toLowerCase()}.${apiVersion.split('/')[0]}`;
  return [
    {
      code: 'NotReady',
      message: `${describe(object)} is not Ready (${why || ready?.status})`,
      cure: `If it lasts, see why with: kubectl -n ${metadata.namespace} describe ${type} ${metadata.name}`,
    },
  ];
}
