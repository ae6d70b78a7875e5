import { createPrivateKey, X509Certificate } from 'node:crypto';

/** The certificates of a PEM bundle, without any that are damaged. */
export function certificatesIn(pem: string | undefined): X509Certificate[] {
  const blocks = pem?.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return blocks.flatMap((block) => {
    try {
      return [new X509Certificate(block)];
    } catch {
      return [];
    }
  });
}

/** False also for a key that cannot be read. */
export function matchesKey(certificate: X509Certificate, keyPem: string | undefined): boolean {
  try {
    return certificate.checkPrivateKey(createPrivateKey(keyPem ?? ''));
  } catch {
    return false;
  }
}

export function isSignedBy(certificate: X509Certificate, authority: X509Certificate): boolean {
  return certificate.checkIssued(authority) && certificate.verify(authority.publicKey);
}
