import type { X509Certificate } from 'node:crypto';
import type { Secret } from '../../../shared/kinds/builtin.ts';
import { secretData, secretText } from '../../../shared/kube/secrets.ts';
import type { KeyPair } from '../../../shared/pki/certificates.ts';
import { certificatesIn } from '../../../shared/pki/inspection.ts';

/** When every webhook configuration was first seen to trust a new CA. */
const TRUSTED_ANNOTATION = 'knop.dev/ca-trusted-since';

/** What the Secret holds. Any part may be missing or damaged. */
export interface Certificates {
  /** Every CA that has not expired, newest first. */
  authorities: X509Certificate[];
  authorityKey: string;
  server: KeyPair;
  trustedSince?: string | undefined;
}

export function readCertificates(secret: Secret | undefined, now: Date): Certificates {
  const read = (key: string): string => secretText(secret, key) ?? '';
  const found = certificatesIn(read('ca-cert.pem') + read('ca.crt')).filter((ca) => ca.validToDate > now);
  return {
    authorities: [...new Map(found.map((ca) => [ca.fingerprint256, ca])).values()],
    authorityKey: read('ca-key.pem'),
    server: { cert: read('cert.pem'), key: read('key.pem') },
    trustedSince: secret?.metadata.annotations?.[TRUSTED_ANNOTATION],
  };
}

export function bundleOf({ authorities }: Certificates): string {
  return authorities.map((ca) => ca.toString()).join('');
}

export function withCertificates(secret: Secret, certificates: Certificates): Secret {
  const { authorityKey, server, trustedSince } = certificates;
  const bundle = bundleOf(certificates);
  const { [TRUSTED_ANNOTATION]: _replaced, ...annotations } = secret.metadata.annotations ?? {};
  if (trustedSince) annotations[TRUSTED_ANNOTATION] = trustedSince;
  const data = secretData({
    'ca-cert.pem': bundle,
    'ca-key.pem': authorityKey,
    'cert.pem': server.cert,
    'key.pem': server.key,
    'ca.crt': bundle,
    'tls.crt': server.cert,
    'tls.key': server.key,
  });
  return {
    ...secret,
    metadata: {
      ...secret.metadata,
      annotations: Object.keys(annotations).length > 0 ? annotations : undefined,
    },
    data: { ...secret.data, ...data },
  };
}
