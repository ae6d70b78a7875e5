import { randomBytes } from 'node:crypto';
import { tokenDigest } from '../../../shared/admission/front-token.ts';
import { Secret } from '../../../shared/kinds/builtin.ts';
import type { Kube } from '../../../shared/kube/client.ts';
import { secretData, secretText } from '../../../shared/kube/secrets.ts';
import { FRONT_TOKEN_SECRET } from './names.ts';

/** Makes the token once, and keeps its digest beside it. */
export async function ensureFrontToken(kube: Kube, namespace: string): Promise<void> {
  const metadata = { namespace, name: FRONT_TOKEN_SECRET };
  const stored = await kube.get(Secret, metadata);
  const token = secretText(stored, 'token')?.trim() || randomBytes(32).toString('base64url');
  if (secretText(stored, 'digest') === tokenDigest(token)) return;
  const data = secretData({ token, digest: tokenDigest(token) });
  if (stored) await kube.update(Secret, { ...stored, data });
  else await kube.create(Secret, { apiVersion: 'v1', kind: 'Secret', metadata, data });
}
