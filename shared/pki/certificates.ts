// oxlint-disable-next-line import/no-unassigned-import -- @peculiar/x509 needs it loaded first.
import 'reflect-metadata';
import { createPrivateKey, KeyObject, randomBytes } from 'node:crypto';
import type { webcrypto } from 'node:crypto';
import * as x509 from '@peculiar/x509';

/** Both in PEM. */
export interface KeyPair {
  cert: string;
  key: string;
}

export interface CertificateRequest {
  commonName: string;
  organizations?: string[];
  dnsNames?: string[];
  ipAddresses?: string[];
  usages?: ('serverAuth' | 'clientAuth')[];
  days: number;
  now?: Date;
  /** Of the new key; RSA 2048 unless given. */
  curve?: 'P-256';
}

const DAY_MS = 86_400_000;
/** So that a peer whose clock is behind accepts a new certificate. */
const BACKDATE_MS = 300_000;
const RSA = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };
const CURVES: Record<string, string> = { prime256v1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521' };

/** A self-signed CA. */
export function createAuthority(request: CertificateRequest): Promise<KeyPair> {
  const { keyCertSign, digitalSignature } = x509.KeyUsageFlags;
  return create(request, undefined, [
    new x509.BasicConstraintsExtension(true, undefined, true),
    new x509.KeyUsagesExtension(keyCertSign | digitalSignature, true),
  ]);
}

/** A new key and its certificate. The CA's own key may be RSA or ECDSA. */
export function issueCertificate(authority: KeyPair, request: CertificateRequest): Promise<KeyPair> {
  const { dnsNames = [], ipAddresses = [], usages = ['serverAuth'] } = request;
  const names = [
    ...dnsNames.map((value) => ({ type: 'dns' as const, value })),
    ...ipAddresses.map((value) => ({ type: 'ip' as const, value })),
  ];
  const { digitalSignature, keyEncipherment } = x509.KeyUsageFlags;
  return create(request, authority, [
    new x509.BasicConstraintsExtension(false, undefined, true),
    new x509.KeyUsagesExtension(digitalSignature | keyEncipherment, true),
    new x509.ExtendedKeyUsageExtension(usages.map((usage) => x509.ExtendedKeyUsage[usage])),
    ...(names.length > 0 ? [new x509.SubjectAlternativeNameExtension(names)] : []),
  ]);
}

async function create(
  request: CertificateRequest,
  authority: KeyPair | undefined,
  extensions: x509.Extension[],
): Promise<KeyPair> {
  const { commonName, organizations = [], days, now = new Date(), curve } = request;
  const algorithm = curve
    ? { name: 'ECDSA', namedCurve: curve }
    : { ...RSA, modulusLength: 2048, publicExponent: new Uint8Array([1, 0, 1]) };
  const { publicKey, privateKey } = await crypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const subject = new x509.Name([...organizations.map((name) => ({ O: [name] })), { CN: [commonName] }]);
  const issuer = authority && new x509.X509Certificate(authority.cert);
  // Two CAs of one name are trusted during a rotation, and this tells them apart.
  const issuerKeyId = issuer?.getExtension(x509.SubjectKeyIdentifierExtension)?.keyId;
  const signingKey = authority ? signingKeyOf(authority.key) : privateKey;
  const certificate = await x509.X509CertificateGenerator.create({
    serialNumber: `01${randomBytes(15).toString('hex')}`,
    subject,
    issuer: issuer?.subjectName ?? subject,
    notBefore: new Date(now.getTime() - BACKDATE_MS),
    notAfter: new Date(now.getTime() + days * DAY_MS),
    signingAlgorithm: { name: signingKey.algorithm.name, hash: 'SHA-256' },
    publicKey,
    signingKey,
    extensions: [
      ...extensions,
      await x509.SubjectKeyIdentifierExtension.create(publicKey),
      ...(issuerKeyId ? [new x509.AuthorityKeyIdentifierExtension(issuerKeyId)] : []),
    ],
  });
  const key = KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
  return { cert: `${certificate.toString('pem')}\n`, key };
}

function signingKeyOf(pem: string): webcrypto.CryptoKey {
  const key = createPrivateKey(pem);
  const curve = key.asymmetricKeyDetails?.namedCurve;
  return key.toCryptoKey(curve ? { name: 'ECDSA', namedCurve: CURVES[curve] ?? curve } : RSA, false, [
    'sign',
  ]);
}
