import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Kube } from '../../shared/kube/client.ts';
import { emptyKubeConfig, fileTransport } from '../../shared/kube/kubeconfig.ts';
import type { StackOptions } from './contract.ts';
import { launchControlPlane } from './control-plane.ts';
import type { ControlPlane } from './control-plane.ts';
import type { ClusterEntry } from './credentials.ts';

/** What a stack is installed on. */
export interface Cluster {
  kube: Kube;
  kubeconfig: string;
  cluster: ClusterEntry;
  controlPlane: ControlPlane | undefined;
}

/** The cluster that the options name, or else a new control plane that `cleanup` stops. */
export async function openCluster(
  options: StackOptions,
  dir: string,
  cleanup: AsyncDisposableStack,
): Promise<Cluster> {
  if (options.kubeconfig !== undefined) return connect(resolve(options.kubeconfig), undefined);
  if (options.controlPlane) return connect(options.controlPlane.kubeconfig, options.controlPlane);
  options.progress?.('Starting etcd and the API server');
  const controlPlane = await launchControlPlane({ dir, durable: options.dir !== undefined });
  cleanup.defer(() => controlPlane.stop());
  return connect(controlPlane.kubeconfig, controlPlane);
}

async function connect(kubeconfig: string, controlPlane: ControlPlane | undefined): Promise<Cluster> {
  const kube = controlPlane?.kube ?? new Kube(fileTransport(kubeconfig));
  await kube.request({ method: 'GET', path: '/version' });
  const config = await emptyKubeConfig();
  config.loadFromFile(kubeconfig);
  const { server, caData, caFile, skipTLSVerify, tlsServerName, proxyUrl } = config.getCurrentCluster() ?? {};
  const cluster = {
    server,
    'certificate-authority-data': caFile ? await readFile(caFile, 'base64') : caData,
    'insecure-skip-tls-verify': skipTLSVerify,
    'tls-server-name': tlsServerName,
    'proxy-url': proxyUrl,
  };
  return { kube, kubeconfig, cluster, controlPlane };
}
