import { customKind } from '../../shared/kinds/kind.ts';
import type { ObjectOf } from '../../shared/kinds/kind.ts';
import { envoyTemplate } from './envoy-template.ts';
import { API_VERSION, dnsEndpoint, text } from './parts/common.ts';

export const LBServiceGroup = customKind({
  apiVersion: API_VERSION,
  kind: 'LBServiceGroup',
  plural: 'lbservicegroups',
  shortNames: ['lbsg', 'lbsgs'],
  schema: (t) =>
    t.Object(
      {
        spec: t.Optional(
          t.Object({
            'can-be-shared': t.Boolean({
              default: false,
              description: 'Whether several client clusters may use one gateway.',
            }),
            'envoy-image': text(t, "Takes the place of the EPIC object's."),
            'envoy-replica-count': t.Integer({ format: 'int32', default: 1 }),
            'envoy-template': envoyTemplate(t, 'Copied into each new GWProxy and LoadBalancer.'),
            'endpoint-template': dnsEndpoint(t, {
              description: 'The DNS record of each new GWProxy and LoadBalancer. dnsName is a Go template.',
              default: {
                recordType: 'A',
                recordTTL: 180,
                dnsName: '{{.PureLBServiceName}}.{{.LBSGName}}.client.acnodal.io',
              },
            }),
          }),
        ),
        status: t.Optional(
          t.Object({
            'proxy-snapshot-versions': t.Map(t.Integer(), {
              default: {},
              description: 'Written by eds-server.',
            }),
          }),
        ),
      },
      { description: "A class of a tenant's gateways: their prefix, Envoy template and DNS name." },
    ),
});
export type LBServiceGroup = ObjectOf<typeof LBServiceGroup>;
