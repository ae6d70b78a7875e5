// Reference data is not part of the project. Tests that need it are skipped without it, and say so.
import { join, resolve } from 'node:path';

const { KNOP_CRDS, KNOP_DATA } = process.env;

/** Options for `t.test`. */
export const needsCrds = { skip: !KNOP_CRDS && 'set KNOP_CRDS to a folder of real third-party CRDs' };
export const needsData = { skip: !KNOP_DATA && 'set KNOP_DATA to the folder of reference data' };

export const crdFolders = KNOP_CRDS ? [resolve(KNOP_CRDS)] : [];

export function dataPath(...parts: string[]) {
  return join(resolve(KNOP_DATA ?? '.'), ...parts);
}
