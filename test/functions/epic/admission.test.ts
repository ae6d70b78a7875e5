// With no event source, a reconciler runs only when a test runs its pass or a round of catch-up.
import t from 'tap';
import { addresses } from './admission/addresses.ts';
import { defaulting } from './admission/defaulting.ts';
import { instances } from './admission/instances.ts';
import { prefixes } from './admission/prefixes.ts';
import { reboots } from './admission/reboots.ts';
import { refusals } from './admission/refusals.ts';
import { reservations } from './admission/reservations.ts';
import { startEpic } from './rig.ts';

const rig = await startEpic(t, { source: false });

// Those that run rounds come first, so that no round has the others' objects to reconcile.
for (const behaviours of [reboots, reservations, prefixes, addresses, defaulting, refusals, instances]) {
  await t.test(behaviours.name, (t) => behaviours(t, rig));
}
