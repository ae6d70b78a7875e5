import { activationCode } from '../plugins/activationcode.ts';
import { bootstrapTokens } from '../plugins/bootstraptokens.ts';
import { clusterNetworkService } from '../plugins/clusternetworkservice.ts';
import { clusterSecrets } from '../plugins/clustersecrets.ts';
import { dnsConfig } from '../plugins/dnsconfig.ts';
import { emissaryCert } from '../plugins/emissarycert.ts';
import { helmReleases } from '../plugins/helmreleases.ts';
import { infoConfigMaps } from '../plugins/infoconfigmaps.ts';
import { logLevels } from '../plugins/loglevels.ts';
import { logReplay } from '../plugins/logreplay.ts';
import { multiKustomization } from '../plugins/multikustomization.ts';
import { oktaClient } from '../plugins/oktaclient.ts';
import { remoteAccessIP } from '../plugins/remoteaccessip.ts';
import { spegelConfig } from '../plugins/spegelconfig.ts';
import { vpnConfig } from '../plugins/vpnconfig.ts';
import type { Plugin } from './plugin.ts';
import { register } from './registry.ts';

/** They run in this order and are undone in reverse. `send` is the way to Okta. */
export function allPlugins(send: typeof fetch): readonly Plugin[] {
  return register([
    clusterSecrets,
    multiKustomization,
    oktaClient(send),
    emissaryCert,
    logLevels,
    logReplay,
    remoteAccessIP,
    bootstrapTokens,
    helmReleases,
    spegelConfig,
    infoConfigMaps,
    vpnConfig,
    clusterNetworkService,
    dnsConfig,
    activationCode,
  ]);
}
