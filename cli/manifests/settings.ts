import type { KnopFunction } from '../../shared/functions/function.ts';
import type { Configurable } from '../../shared/functions/rights.ts';
import { readSettings, runtimeSettings } from '../../shared/functions/settings.ts';
import type { Settings } from '../../shared/functions/settings.ts';
import { SETTINGS_SECRET } from './site.ts';
import type { Site } from './site.ts';

/** These must agree with other parts of the manifests. */
export const FIXED_SETTINGS = [
  'KNOP_NAMESPACE',
  'KNOP_REVISION',
  'KNOP_FRONT_TOKEN_DIGEST_FILE',
  'FRONT_CERT_DIR',
  'FRONT_TOKEN_FILE',
  'FRONT_CLIENT_CA_FILE',
];

/** A function with what is known of its settings before it runs. */
export interface Configured<F extends KnopFunction = KnopFunction> {
  fn: F;
  /** The settings given that it reads, as text. */
  env: Record<string, string>;
  /** Parsed, with defaults. Secret and missing ones are absent. */
  values: Record<string, unknown>;
  /** Read from the Secret: the secret ones, and the required ones that were not given. */
  deferred: string[];
  /** Required, and not given. */
  missing: string[];
}

export function configure(fn: KnopFunction, site: Site): Configured {
  const declared = Object.entries<Settings[string]>({ ...runtimeSettings, ...fn.settings });
  const given = Object.entries(site.settings).filter(([name]) => declared.some(([own]) => own === name));
  const env = { ...(fn.sendsEvents && { K_SINK: site.brokerUrl }), ...Object.fromEntries(given) };
  const missing = declared
    .filter(([name, setting]) => setting.required && setting.default === undefined && !(name in env))
    .map(([name]) => name);
  const deferred = declared
    .filter(([name, { secret }]) => secret || missing.includes(name))
    .map(([name]) => name);
  const known = Object.fromEntries(declared.filter(([name]) => !deferred.includes(name)));
  const values = readSettings(known, { ...env, KNOP_NAMESPACE: site.namespace });
  return { fn, env, values, deferred, missing };
}

/** The settings without which its rights or subscriptions cannot be written down. */
export function unknownNames({ fn, values }: Configured): string[] {
  const inRights = (fn.rights ?? []).flatMap(({ namespace, names = [] }) => [namespace, ...names]);
  const subscriptions = fn.type === 'reconciler' ? [fn.for, ...fn.watches] : [];
  const names: (Configurable | undefined)[] = [
    ...inRights,
    ...subscriptions.flatMap(({ namespace, name }) => [namespace, name]),
  ];
  const settings = names.flatMap((name) => (typeof name === 'object' ? name.setting : []));
  return [...new Set(settings)].filter((name) => typeof values[name] !== 'string');
}

/** Refuses a setting that no function reads, that is secret or fixed, or whose value is wrong. */
export function checkSettings(
  given: Record<string, string>,
  functions: KnopFunction[],
  namespace: string,
): void {
  const all: Settings[] = [runtimeSettings, ...functions.map(({ settings = {} }) => settings)];
  for (const [name, value] of Object.entries(given)) {
    const declarations = all.flatMap((settings) => (Object.hasOwn(settings, name) && settings[name]) || []);
    if (declarations.length === 0) {
      const known = new Set(all.flatMap(Object.keys).filter((other) => !FIXED_SETTINGS.includes(other)));
      throw new Error(
        `none of these functions has the setting ${JSON.stringify(name)}. They have: ${[...known].sort().join(', ')}`,
      );
    }
    if (name === 'KNOP_NAMESPACE') throw new Error(`the setting ${name} cannot be set: use --namespace`);
    if (FIXED_SETTINGS.includes(name))
      throw new Error(`the setting ${name} cannot be set: the manifests set it`);
    if (declarations.some(({ secret }) => secret)) {
      throw new Error(
        `the setting ${name} is secret and would be printed. Put it in the Secret ${namespace}/${SETTINGS_SECRET}, under the key ${name}`,
      );
    }
    for (const declared of declarations) readSettings({ [name]: declared }, { [name]: value });
  }
}
