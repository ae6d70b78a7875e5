import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Kube } from '../../shared/kube/client.ts';
import { emptyKubeConfig } from '../../shared/kube/kubeconfig.ts';
import { connect } from '../cluster/connect.ts';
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
  if (options.kubeconfig !== undefined) return clusterAt(options.kubeconfig, undefined);
  if (options.controlPlane) return clusterAt(options.controlPlane.kubeconfig, options.controlPlane);
  options.progress?.('Starting etcd and the API server');
  const controlPlane = await launchControlPlane({ dir, durable: options.dir !== undefined });
  cleanup.defer(() => controlPlane.stop());
  return clusterAt(controlPlane.kubeconfig, controlPlane);
}

async function clusterAt(kubeconfig: string, controlPlane: ControlPlane | undefined): Promise<Cluster> {
  const { kube } = controlPlane ?? (await connect({ kubeconfig }));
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
  return { kube, kubeconfig: resolve(kubeconfig), cluster, controlPlane };
}
