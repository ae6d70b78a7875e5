import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { KubeConfig } from '@kubernetes/client-node';
import { httpsTransport } from './transport.ts';
import type { Transport } from './transport.ts';

/** Imported on first use, so that a webhook which never calls the API does not pay for it. */
export async function emptyKubeConfig(): Promise<KubeConfig> {
  const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
  return new KubeConfig();
}

/** To the cluster that a kubeconfig file names. */
export function fileTransport(file: string): Transport {
  return httpsTransport(() => loadFiles([file]));
}

export function defaultTransport(env: NodeJS.ProcessEnv): Transport {
  return httpsTransport(() => defaultConfig(env));
}

/** For the cluster of `KUBECONFIG`, else the one that we run in, else that of `~/.kube/config`. */
export async function defaultConfig(env: NodeJS.ProcessEnv): Promise<KubeConfig> {
  if (env.KUBECONFIG) return loadFiles(env.KUBECONFIG.split(delimiter).filter(Boolean));
  if (!env.KUBERNETES_SERVICE_HOST) return loadFiles([join(homedir(), '.kube', 'config')]);
  const config = await emptyKubeConfig();
  config.loadFromCluster();
  return config;
}

async function loadFiles(files: string[]): Promise<KubeConfig> {
  const [first, ...others] = await Promise.all(files.filter((file) => existsSync(file)).map(loadFile));
  if (!first) throw new Error(`there is no kubeconfig at ${files.join(' or ')}; set KUBECONFIG`);
  for (const other of others) first.mergeConfig(other, Boolean(first.currentContext));
  return first;
}

async function loadFile(file: string): Promise<KubeConfig> {
  const config = await emptyKubeConfig();
  try {
    config.loadFromFile(file);
  } catch (error) {
    // A YAML error goes on to quote the file, which holds credentials.
    throw new Error(`cannot read the kubeconfig ${file}: ${String(error).split('\n')[0]}`);
  }
  return config;
}
