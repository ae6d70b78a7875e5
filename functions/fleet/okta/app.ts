import type { Cluster } from '../../../crds/fleet/cluster.ts';
import { byText } from '../../../shared/kinds/object.ts';
import { sameJson } from '../../../shared/reconcile/compare.ts';
import type { App, Okta, StoredApp } from './client.ts';

export type Redirects = NonNullable<Cluster['spec']['okta']>;

export interface Credentials {
  secret: string;
  /** Recorded only once Okta has taken this secret. Okta never shows it again, so this is the only proof. */
  clientID: string | undefined;
}

const AUTH_METHOD = 'client_secret_basic';

function labelOf({ metadata: { namespace, name, uid = '' } }: Cluster): string {
  return `fleet-${namespace}-${name}-${uid.slice(0, 8)}`;
}

function clientSettings({
  redirectURIs,
  postLogoutRedirectURIs = [],
}: Redirects): Record<string, string | string[]> {
  return {
    application_type: 'web',
    grant_types: ['authorization_code', 'refresh_token'],
    response_types: ['code'],
    redirect_uris: [...new Set(redirectURIs)],
    post_logout_redirect_uris: [...new Set(postLogoutRedirectURIs)],
  };
}

/** An update replaces the whole app, so what an administrator has added is sent back with it. */
function wantedApp(stored: StoredApp | undefined, label: string, redirects: Redirects, secret: string): App {
  const oauthClient = {
    ...stored?.credentials?.oauthClient,
    token_endpoint_auth_method: AUTH_METHOD,
    client_secret: secret,
  };
  return {
    ...stored,
    name: 'oidc_client',
    label,
    signOnMode: 'OPENID_CONNECT',
    credentials: { ...stored?.credentials, oauthClient },
    settings: {
      ...stored?.settings,
      oauthClient: { ...stored?.settings?.oauthClient, ...clientSettings(redirects) },
    },
  };
}

function agrees(stored: App, label: string, redirects: Redirects, { clientID }: Credentials): boolean {
  const client = stored.credentials?.oauthClient;
  const sorted = (value: unknown): unknown => [value ?? []].flat().map(String).sort(byText);
  return (
    stored.label === label &&
    client?.token_endpoint_auth_method === AUTH_METHOD &&
    client.client_id === clientID &&
    Object.entries(clientSettings(redirects)).every(([field, value]) =>
      sameJson(sorted(stored.settings?.oauthClient?.[field]), sorted(value)),
    )
  );
}

async function recorded(okta: Okta, { status }: Cluster): Promise<StoredApp | undefined> {
  return status?.oktaAppID ? okta.get(status.oktaAppID) : undefined;
}

/** The Cluster's one app, made or repaired. The label finds one whose id was lost in a crash. */
export async function ensureApp(
  okta: Okta,
  cluster: Cluster,
  redirects: Redirects,
  credentials: Credentials,
): Promise<StoredApp> {
  const label = labelOf(cluster);
  const stored = (await recorded(okta, cluster)) ?? (await okta.find(label))[0];
  if (stored?.status === 'INACTIVE') await okta.activate(stored.id);
  if (stored && agrees(stored, label, redirects, credentials)) return stored;
  return okta.save(wantedApp(stored, label, redirects, credentials.secret));
}

/** A create that timed out may have landed after its retry, so every app with the label goes. */
export async function deleteApps(okta: Okta, cluster: Cluster): Promise<void> {
  const known = await recorded(okta, cluster);
  if (known) await okta.delete(known);
  for (const app of await okta.find(labelOf(cluster))) await okta.delete(app);
}
