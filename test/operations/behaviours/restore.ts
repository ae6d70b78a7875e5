import { join } from 'node:path';
import { EPIC } from '../../../crds/epic/epic.ts';
import { Namespace } from '../../../shared/kinds/builtin.ts';
import { byText, controllerOf, describe } from '../../../shared/kinds/object.ts';
import { crdFolders } from '../../support/reference.ts';
import { eventually } from '../../support/stack.ts';
import {
  addGateway,
  assertKept,
  gatewaysIn,
  KINDS,
  objectsIn,
  reconciled,
  served,
  tunnelIds,
} from '../gateways.ts';
import { follow } from '../runbook.ts';
import { openSite } from '../site.ts';
import { creator, TENANT } from '../upstream.ts';

/** The functions keep running, with all that they remember of a future that is gone. */
export async function snapshotRestore(t, { controlPlane }) {
  const { kube } = controlPlane;
  const file = join(controlPlane.dir, 'snapshot.db');
  const gateways = await gatewaysIn(kube);
  await controlPlane.saveSnapshot(file);
  await addGateway(kube, 'lost');
  await served(kube, 'lost');

  await controlPlane.restoreSnapshot(file);
  await follow(controlPlane, 'restore', 'From an etcd snapshot');
  t.strictSame(await gatewaysIn(kube), gateways, 'the cluster is back at the snapshot');
  await addGateway(kube, 'rewound');
  await served(kube, 'rewound');
  await assertKept(t, kube, gateways);
}

export async function backupRestore(t, source) {
  const [backup, gateways] = await Promise.all([
    objectsIn(source.controlPlane.kube),
    gatewaysIn(source.controlPlane.kube),
  ]);
  const namespaces = await source.controlPlane.kube.list(Namespace);
  await source.controlPlane.stop();

  const site = await openSite(t);
  const { kube } = site.controlPlane;
  await site.controlPlane.installCrds(['epic'], crdFolders);
  const byKind = KINDS.toSorted((a, b) => byText(a.plural, b.plural)).flatMap(({ kind }) =>
    [...backup.values()].filter((object) => object.kind === kind),
  );
  const create = creator(kube, 'velero');
  for (const object of [
    ...namespaces.filter(({ metadata }) => ['epic', TENANT].includes(metadata.name)),
    ...byKind,
  ])
    await create(asBackedUp(object));

  await site.install();
  await addGateway(kube, 'restored');
  await Promise.all([reconciled(kube), served(kube, 'restored')]);
  await assertKept(t, kube, gateways);

  const stored = Object.values(gateways).flatMap(({ tunnels }) => tunnelIds(tunnels));
  const issued = tunnelIds((await gatewaysIn(kube)).restored.tunnels);
  t.ok(Math.min(...issued) > Math.max(...stored), 'new tunnel IDs are above every stored one');
  t.equal((await kube.list(EPIC))[0].status['current-tunnel-id'], Math.max(...issued));

  const children = [...backup.values()].filter(controllerOf);
  await eventually('every child has its new owner', async () => {
    const now = await objectsIn(kube);
    return children.every((child) => {
      const { kind, name } = controllerOf(child);
      const owner = now.get(describe({ kind, metadata: { ...child.metadata, name } }));
      return controllerOf(now.get(describe(child)))?.uid === owner.metadata.uid;
    });
  });
  t.strictSame(
    new Set(children.map(({ kind }) => kind)),
    new Set([
      'EnvoyConfig',
      'EnvoyDeployment',
      'Deployment',
      'NetworkAttachmentDefinition',
      'RemoteEndpoint',
    ]),
    'children of every kind were adopted',
  );
}

function asBackedUp({ metadata: { name, namespace, labels, annotations, finalizers }, status: _, ...rest }) {
  return { ...rest, metadata: { name, namespace, labels, annotations, finalizers } };
}
