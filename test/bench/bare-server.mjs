// The baseline: the least that a mutating webhook can be.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';

const { SSL_KEY_PATH, SSL_CERT_PATH, PORT } = process.env;

createServer({ key: readFileSync(SSL_KEY_PATH), cert: readFileSync(SSL_CERT_PATH) }, (request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    const { uid, object } = JSON.parse(Buffer.concat(chunks).toString()).request;
    const value = [...(object.metadata.finalizers ?? []), 'epic.acnodal.io/controller'];
    const patch = Buffer.from(JSON.stringify([{ op: 'add', path: '/metadata/finalizers', value }])).toString(
      'base64',
    );
    const answer = { uid, allowed: true, patchType: 'JSONPatch', patch };
    response.setHeader('content-type', 'application/json');
    response.end(
      JSON.stringify({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response: answer }),
    );
  });
}).listen(Number(PORT), '127.0.0.1');
