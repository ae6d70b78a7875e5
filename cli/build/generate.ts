// `npm run generate`
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { operators } from '../../functions/index.ts';
import { committedFiles, generatedFiles } from '../manifests/generated.ts';
import { packagePath } from '../package.ts';

const files = await generatedFiles(operators);
for (const path of await committedFiles(packagePath())) {
  if (!files.has(path)) await rm(packagePath(path));
}
for (const [path, text] of files) {
  await mkdir(dirname(packagePath(path)), { recursive: true });
  await writeFile(packagePath(path), text);
}
