import type { V1KeyToPath, V1Volume } from '@kubernetes/client-node';
import {
  FRONT_CLIENT_CA_CONFIG_MAP,
  FRONT_TOKEN_SECRET,
  nameSettings,
} from '../../functions/system/certs/names.ts';
import { readSettings } from '../../shared/functions/settings.ts';
import type { Wire } from '../../shared/kinds/builtin.ts';
import type { Site } from './site.ts';

/** Files that a pod gets, and the settings that say where they are. */
export interface Mount {
  volume: Wire<V1Volume>;
  path: string;
  env: Record<string, string>;
}

export function frontMounts({ settings }: Site): Mount[] {
  const { CERT_SECRET } = readSettings(nameSettings, settings);
  return [
    {
      // The same Secret holds the CA's key, which the front must not see.
      volume: { name: 'tls', secret: { secretName: CERT_SECRET, items: only('tls.crt', 'tls.key') } },
      path: '/etc/knop/tls',
      env: { FRONT_CERT_DIR: '/etc/knop/tls' },
    },
    tokenMount('token', 'FRONT_TOKEN_FILE'),
    {
      volume: {
        name: 'client-ca',
        configMap: { name: FRONT_CLIENT_CA_CONFIG_MAP, optional: true, items: only('ca.crt') },
      },
      path: '/etc/knop/client-ca',
      env: { FRONT_CLIENT_CA_FILE: '/etc/knop/client-ca/ca.crt' },
    },
  ];
}

export function webhookMounts(): Mount[] {
  return [tokenMount('digest', 'KNOP_FRONT_TOKEN_DIGEST_FILE')];
}

function tokenMount(key: string, setting: string): Mount {
  return {
    volume: { name: 'front-token', secret: { secretName: FRONT_TOKEN_SECRET, items: only(key) } },
    path: '/etc/knop/front-token',
    env: { [setting]: `/etc/knop/front-token/${key}` },
  };
}

function only(...keys: string[]): V1KeyToPath[] {
  return keys.map((key) => ({ key, path: key }));
}
