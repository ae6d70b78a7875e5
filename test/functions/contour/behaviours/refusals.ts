import { childNames, contour, namespace, ports, publishing, versionsOf } from '../fixtures.ts';

const cloud = (providerParameters) => publishing({ loadBalancer: { providerParameters } });
const misnamed = [
  { name: 'http', portNumber: 30010 },
  { name: 'tls', portNumber: 30011 },
];

const INVALID = [
  [publishing({ containerPorts: ports(8080, 8080) }), /containerPorts has 8080 twice/],
  [
    publishing({ containerPorts: misnamed }),
    /containerPorts must be named http and https, not "http" and "tls"/,
  ],
  [publishing({ containerPorts: ports(8002, 8443) }), /has 8002, which Envoy's pod uses itself/],
  [publishing({ type: 'NodePortService', nodePorts: ports(30010, 30010) }), /nodePorts has 30010 twice/],
  [publishing({ type: 'NodePortService', nodePorts: misnamed }), /nodePorts must be named http and https/],
  [cloud({ type: 'GCP', gcp: { address: 'fe80::1%eth0' } }), /gcp.address "fe80::1%eth0" must be an IPv4 or/],
  [cloud({ type: 'Azure', aws: {} }), /providerParameters.aws is set but the type is Azure/],
  [{ nodePlacement: { envoy: { nodeSelector: { 'a b': 'c' } } } }, /envoy.nodeSelector has "a b=c"/],
  [{ nodePlacement: { contour: { tolerations: [{ key: 'a', effect: 'No' }] } } }, /tolerations\[0\].effect/],
];

export async function refusals(t, cluster) {
  async function refuses(t, object, reason, message) {
    await cluster.create(object);
    const verdict = await cluster.verdict(object);
    t.match(verdict, new RegExp(`^False ${reason}: Contour default/.*${message.source}`));
    const made = [await cluster.childNames(object.metadata.name), await cluster.finalizers(object)];
    t.same(made.flat(), []);
    t.equal(await cluster.get(namespace(object.spec.namespace.name)), undefined);
    await cluster.remove(object);
  }

  await t.test('an invalid spec creates nothing, and says why', async (t) => {
    for (const [spec, message] of INVALID) await refuses(t, contour('invalid', spec), 'InvalidSpec', message);
    const long = contour('n'.repeat(64), { namespace: { name: 'invalid' } });
    await refuses(t, long, 'InvalidSpec', /at most 63 characters/);
    for (const name of ['', 'Team A/b'])
      await refuses(t, contour('invalid', { namespace: { name } }), 'InvalidSpec', /spec.namespace.name "/);
  });

  await t.test(
    'a mistake in a working Contour costs it nothing, and its namespace cannot change',
    async (t) => {
      const working = contour('working');
      await cluster.create(working);
      const before = versionsOf(await cluster.children('working'));
      await cluster.patch(working, { spec: publishing({ containerPorts: ports(8080, 8080) }) });
      t.match(await cluster.verdict(working), /^False InvalidSpec/);
      t.same(versionsOf(await cluster.children('working')), before);

      for (const spec of [{ namespace: { name: 'elsewhere' } }, { namespace: null }, null])
        await t.rejects(cluster.patch(working, { spec }), /cannot be changed/);
      await cluster.remove(working);
      t.same(await cluster.childNames('working'), [], 'an invalid one can still be deleted');
    },
  );

  await t.test('only the allowed namespaces may be named', async (t) => {
    await cluster.restartWith({ CONTOUR_ALLOWED_NAMESPACES: 'edge, ingress-*' });
    await refuses(t, contour('edge-2'), 'NamespaceNotAllowed', /CONTOUR_ALLOWED_NAMESPACES/);
    await cluster.create(contour('ingress-a'));
    t.same(await cluster.childNames('ingress-a'), childNames('ingress-a'));
    await cluster.remove(contour('ingress-a'));
  });
}
