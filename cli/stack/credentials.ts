import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createAuthority, issueCertificate } from '../../shared/pki/certificates.ts';

/** The API server opens a connection to etcd for each kind, and RSA would add seconds of CPU to a start. */
const KEYS = { days: 3650, curve: 'P-256' } as const;

/** The paths of a control plane's keys. One certificate serves the API server and etcd, and proves each to the other. */
export type CredentialFiles = Record<'ca' | 'cert' | 'key' | 'signingKey' | 'tokens', string>;

export interface Credentials {
  files: CredentialFiles;
  ca: string;
  adminToken: string;
}

/** Where an API server is, as a kubeconfig says it. */
export type ClusterEntry = Record<string, unknown>;

/** Made on first use, and kept in `dir`. */
export async function credentialsIn(dir: string): Promise<Credentials> {
  const files = {
    ca: join(dir, 'ca.crt'),
    cert: join(dir, 'server.crt'),
    key: join(dir, 'server.key'),
    signingKey: join(dir, 'service-accounts.key'),
    tokens: join(dir, 'tokens.csv'),
  };
  if (!existsSync(files.tokens)) {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    await generate(files);
  }
  const [adminToken = ''] = (await readFile(files.tokens, 'utf8')).split(',');
  return { files, ca: await readFile(files.ca, 'utf8'), adminToken };
}

async function generate(files: CredentialFiles): Promise<void> {
  const authority = await createAuthority({ commonName: 'knop-dev-ca', ...KEYS });
  const server = await issueCertificate(authority, {
    commonName: 'knop-dev',
    dnsNames: ['localhost'],
    ipAddresses: ['127.0.0.1'],
    usages: ['serverAuth', 'clientAuth'],
    ...KEYS,
  });
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  await writePrivate(files.ca, authority.cert);
  await writePrivate(files.cert, server.cert);
  await writePrivate(files.key, server.key);
  await writePrivate(files.signingKey, privateKey.export({ type: 'sec1', format: 'pem' }).toString());
  // Last, because it marks the set as whole.
  await writePrivate(files.tokens, `${randomBytes(24).toString('hex')},admin,admin,system:masters\n`);
}

export function writeKubeconfig(file: string, cluster: ClusterEntry, token: string): Promise<void> {
  const name = 'knop-dev';
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster }],
    users: [{ name, user: { token } }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    'current-context': name,
  };
  return writePrivate(file, `${JSON.stringify(config, undefined, 2)}\n`);
}

function writePrivate(file: string, content: string): Promise<void> {
  return writeFile(file, content, { mode: 0o600 });
}
