// The files that are committed although they are generated.
import { glob } from 'node:fs/promises';
import { sep } from 'node:path';
import type { Operator } from '../../shared/functions/operator.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import { crdsOf } from './crds.ts';
import { functionsPage } from './functions-page.ts';
import { DEFAULT_IMAGE, installationParts } from './installation.ts';
import type { Part } from './installation.ts';
import { settingsPage } from './settings-page.ts';
import { toComment, toYaml } from './yaml.ts';

const NOTICE = 'Generated from the declarations by `npm run generate`. Do not edit.';

/** The last takes the rest. */
const FILES: [name: string, kinds: RegExp][] = [
  ['namespaces.yaml', /^Namespace$/],
  ['policies.yaml', /^ValidatingAdmissionPolicy/],
  ['rbac.yaml', /^(ServiceAccount|(Cluster)?Role(Binding)?)$/],
  ['services.yaml', /^(Service|DaemonSet|PodDisruptionBudget)$/],
  ['events.yaml', /^(Broker|Trigger|ApiServerSource|PingSource)$/],
  ['routes.yaml', /^ConfigMap$/],
  ['webhooks.yaml', /./],
];

/** Path to text. */
export async function generatedFiles(operators: Operator[]): Promise<Map<string, string>> {
  const parts = await installationParts({ operators });
  const crds = await Promise.all(operators.map(crdFiles));
  return new Map([
    ...parts.flatMap(kustomization),
    ...crds.flat(),
    ['docs/functions.md', `<!-- ${NOTICE} -->\n\n${await functionsPage(operators)}`],
    ['docs/settings.md', `<!-- ${NOTICE} -->\n\n${await settingsPage(operators)}`],
  ]);
}

/** The generated manifests that a checkout holds now. */
export async function committedFiles(root: string): Promise<string[]> {
  const paths = await Array.fromAsync(glob(['knative/*/*.yaml', 'crds/*/*.yaml'], { cwd: root }));
  return paths.map((path) => path.replaceAll(sep, '/'));
}

function kustomization({ operator, objects, notes }: Part): [string, string][] {
  const byFile = Map.groupBy(objects, ({ kind }) => FILES.find(([, kinds]) => kinds.test(kind))?.[0]);
  const resources = FILES.map(([name]) => name).filter((name) => byFile.has(name));
  const index = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    resources,
  };
  const advice = [
    `The image is ${DEFAULT_IMAGE}: name your own in an overlay, as docs/install.md shows.`,
    ...notes,
  ];
  return [
    [`knative/${operator}/kustomization.yaml`, toComment([NOTICE, ...advice]) + toYaml([index])],
    ...resources.map((name) => file(`knative/${operator}/${name}`, byFile.get(name) ?? [])),
  ];
}

async function crdFiles(operator: Operator): Promise<[string, string][]> {
  return (await crdsOf(operator)).map((crd) =>
    file(`crds/${operator.name}/${crd.spec.names.singular}.yaml`, [crd]),
  );
}

function file(path: string, objects: KubeObject[]): [string, string] {
  return [path, toComment([NOTICE]) + toYaml(objects)];
}
