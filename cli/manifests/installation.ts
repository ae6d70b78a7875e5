import { operators as builtIn } from '../../functions/index.ts';
import { system } from '../../functions/system/index.ts';
import { loadFunctions } from '../../shared/functions/operator.ts';
import type { Operator } from '../../shared/functions/operator.ts';
import { Namespace } from '../../shared/kinds/builtin.ts';
import { isKind } from '../../shared/kinds/kind.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import { VERSION } from '../version.ts';
import { brokerOf, brokerUrl, pingOf } from './broker.ts';
import type { BrokerClass } from './broker.ts';
import { checkFunctions, checkImage, checkLabel, checkObjects } from './names.ts';
import { objectsOf, planPart } from './part.ts';
import type { Plan } from './part.ts';
import { checkSettings } from './settings.ts';
import { distinct, headOf } from './site.ts';
import type { Site } from './site.ts';

export const DEFAULT_NAMESPACE = 'knop-system';
/** Knative looks no tag up under `dev.local`, so this suits an image loaded onto the nodes. */
export const DEFAULT_IMAGE = `dev.local/knop:${VERSION}`;

/** Every cluster with Knative has these. */
const STANDING_NAMESPACE = /^(default|kube-(system|public|node-lease)|knative-(serving|eventing))$/;

export interface InstallationOptions {
  /** `system` is added. */
  operators: Operator[];
  image?: string | undefined;
  pullSecret?: string | undefined;
  namespace?: string | undefined;
  settings?: Record<string, string> | undefined;
  compact?: boolean | undefined;
  brokerClass?: BrokerClass | undefined;
  /** False leaves `system` out, for adding operators to an installation. */
  withSystem?: boolean | undefined;
}

/** One operator's share of an installation. */
export interface Part {
  operator: string;
  objects: KubeObject[];
  /** What the administrator must still provide. */
  notes: string[];
  /** Must exist first. They hold users' objects, so removing knop must not remove them. */
  foreignNamespaces: string[];
}

/** Every object but the CRDs, in an order that can be applied. */
export async function installation(options: InstallationOptions): Promise<KubeObject[]> {
  return (await installationParts(options)).flatMap(({ objects }) => objects);
}

/** The part of `system` comes first, and no other operator changes it. */
export async function installationParts(options: InstallationOptions): Promise<Part[]> {
  const { image = DEFAULT_IMAGE, pullSecret, namespace = DEFAULT_NAMESPACE } = options;
  const { compact = false, withSystem = true, brokerClass = 'MTChannelBasedBroker' } = options;
  const operators = [...new Set([system, ...options.operators])];
  const declared = await Promise.all(operators.map(loadFunctions));
  checkLabel('the namespace', namespace);
  checkImage(image, pullSecret);
  checkFunctions(declared.flat());
  checkSettings(options.settings ?? {}, declared.flat(), namespace);

  const settings = Object.fromEntries(
    Object.entries(options.settings ?? {}).filter(([, value]) => value.trim()),
  );
  const common = { namespace, image, pullSecret, settings, brokerUrl: brokerUrl(namespace, brokerClass) };
  const plans = operators.map((operator, index) => {
    checkLabel("the operator's name", operator.name);
    const reconcilers = compact && operator !== system;
    // A front that is already installed has only knop's own code.
    const webhooks = compact && (withSystem || builtIn.includes(operator));
    return planPart(
      operator,
      declared[index] ?? [],
      { ...common, operator: operator.name },
      { reconcilers, webhooks },
    );
  });
  const grants = plans.flatMap((plan) => plan.grants);
  const parts = plans.map((plan) => {
    const own = objectsOf(plan, grants);
    return partOf(plan, plan.operator === system ? [...groundwork(plan.site, brokerClass), ...own] : own);
  });
  checkObjects(parts.flatMap(({ objects }) => objects));
  return withSystem ? parts : parts.slice(1);
}

function groundwork(site: Site, brokerClass: BrokerClass): KubeObject[] {
  const { namespace: name } = site;
  const namespaces = STANDING_NAMESPACE.test(name) ? [] : [headOf(Namespace, site, { name })];
  return [...namespaces, brokerOf(site, brokerClass), pingOf(site)];
}

function partOf({ site, notes }: Plan, objects: KubeObject[]): Part {
  const made = [
    site.namespace,
    ...objects.filter((one) => isKind(Namespace, one)).map((one) => one.metadata.name),
  ];
  const foreignNamespaces = distinct(objects.flatMap(({ metadata }) => metadata.namespace ?? [])).filter(
    (name) => !made.includes(name) && !STANDING_NAMESPACE.test(name),
  );
  const needed = foreignNamespaces.map((name) => `The namespace ${name} must exist first.`);
  // Through JSON, so that no field is undefined and no two objects share a value.
  const plain: KubeObject[] = JSON.parse(JSON.stringify(objects));
  return { operator: site.operator, objects: plain, notes: [...needed, ...notes], foreignNamespaces };
}
