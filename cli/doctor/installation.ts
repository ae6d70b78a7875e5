import { system } from '../../functions/system/index.ts';
import { loadFunctions } from '../../shared/functions/operator.ts';
import type { Operator } from '../../shared/functions/operator.ts';
import { ServiceAccount } from '../../shared/kinds/builtin.ts';
import type { KubeObject } from '../../shared/kinds/object.ts';
import type { Kube } from '../../shared/kube/client.ts';
import { installedSettings } from '../cluster/installed.ts';
import type { InstalledOperator } from '../cluster/installed.ts';
import { installation } from '../manifests/installation.ts';
import { FIXED_SETTINGS } from '../manifests/settings.ts';

export interface Installation {
  namespace: string;
  installed: InstalledOperator[];
  /** Those that it was given, as text. */
  settings: Record<string, string>;
  /** What this version of knop generates for these operators, settings and layout. */
  expected: KubeObject[];
}

/** `operators` are those of the installed ones whose code is at hand. */
export async function readInstallation(
  kube: Kube,
  namespace: string,
  installed: InstalledOperator[],
  operators: Operator[],
): Promise<Installation> {
  const functions = (await Promise.all([system, ...operators].map(loadFunctions))).flat();
  const names = functions.map(({ name }) => name);
  const inFront = installed.flatMap(({ routes }) => routes.webhooks).filter(({ url }) => !url);
  const env: Record<string, string> = Object.assign(
    await installedSettings(kube, namespace, names),
    ...inFront.map((route) => route.env),
  );
  const isGiven = ([name]: [string, string]): boolean =>
    !FIXED_SETTINGS.includes(name) && functions.some(({ settings }) => settings?.[name]);
  const settings = Object.fromEntries(Object.entries(env).filter(isGiven));
  const shared = installed.map(({ name }) =>
    kube.get(ServiceAccount, { namespace, name: `${name}-reconcilers` }),
  );
  const compact = inFront.length > 0 || (await Promise.all(shared)).some(Boolean);
  const expected = await installation({ operators, namespace, settings, compact });
  return { namespace, installed, settings, expected };
}
