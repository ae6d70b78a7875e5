import { plugin } from '../cluster/plugin.ts';
import { configMap, EDGE_SYSTEM, inManaged } from '../outputs/output.ts';

export const infoConfigMaps = plugin({
  name: 'infoconfigmaps',
  input: (spec) => spec,

  run({ displayName, banner, organization, projectID, location, fleet, bslSiteID }, { name, settings }) {
    const edge = configMap(inManaged(EDGE_SYSTEM, 'edge-info'), {
      clusterID: name,
      displayName,
      banner,
      organization,
      projectID,
      location,
      fleet,
      edgeAPI: settings.EDGE_API,
      topLevelProjectID: settings.TOP_LEVEL_PROJECT_ID,
    });
    const site = { endpoint: settings.BSL_ENDPOINT, siteID: bslSiteID, organization };
    return { outputs: bslSiteID ? [edge, configMap(inManaged(EDGE_SYSTEM, 'bsl-info'), site)] : [edge] };
  },
});
