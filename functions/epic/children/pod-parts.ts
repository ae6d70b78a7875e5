// What the pods of eds-server and of Envoy have in common. A change of order here restarts them.
export const DISCOVERY_SERVICE = 'discoveryservice';
export const EDS_SERVER = 'eds-server';

/** Envoy's bootstrap dials eds-server.epic. */
export const EDS_HOST = { hostname: EDS_SERVER, subdomain: 'epic' };

const CERTIFICATES = ['server', 'ca'];

/** marin3r creates the Secrets. */
export const CERTIFICATE_VOLUMES = CERTIFICATES.map((name) => ({
  name: `${name}-cert`,
  secret: { secretName: `marin3r-${name}-cert-${DISCOVERY_SERVICE}`, defaultMode: 0o644 },
}));

export const CERTIFICATE_MOUNTS = CERTIFICATES.map((name) => ({
  name: `${name}-cert`,
  mountPath: `/etc/envoy/tls/${name}/`,
  readOnly: true,
}));

export const WATCH_NAMESPACE = {
  name: 'WATCH_NAMESPACE',
  valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } },
};

export function envoyEnv(
  serviceCidr: string,
): { name: string; value?: string; valueFrom?: { fieldRef: { fieldPath: string } } }[] {
  return [
    { name: 'SERVICE_CIDR', value: serviceCidr },
    { name: 'HOST_IP', valueFrom: { fieldRef: { fieldPath: 'status.hostIP' } } },
  ];
}
