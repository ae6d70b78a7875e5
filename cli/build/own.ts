// The bundle of a user's functions, as a folder from which an image can be built.
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import type { Export, OwnFunctions } from '../operators/own.ts';
import { imageScript, libraryUrl } from '../package.ts';
import { bundle } from './bundle.ts';

const ENTRY = 'knop:entry';

const MANIFEST = { private: true, type: 'module', scripts: { start: 'node knop.js serve' } };

const DOCKERFILE = `FROM node:24-slim
WORKDIR /app
COPY . .
# Node keeps a compile cache for each user, so it is filled by the one who will read it.
ENV NODE_ENV=production NODE_COMPILE_CACHE=/app/cache
RUN install -d -o 65532 /app/cache
USER 65532:65532
RUN node knop.js warm
EXPOSE 8080
ENTRYPOINT ["node", "/app/knop.js"]
CMD ["serve"]
`;

/** Replaces the folder. The bundle holds knop's own functions too, so one image can serve a whole installation. */
export async function bundleOwn(own: OwnFunctions, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await bundle({ entryPoints: { knop: ENTRY }, outdir: folder, plugins: [ownModules(own)] });
  await writeFile(join(folder, 'package.json'), `${JSON.stringify(MANIFEST, null, 2)}\n`);
  await writeFile(join(folder, 'Dockerfile'), DOCKERFILE);
}

/** Supplies the entry point, and makes `knop` the copy that is running, as `knop dev` does. */
function ownModules(own: OwnFunctions): Plugin {
  return {
    name: 'own-modules',
    setup(build) {
      build.onResolve({ filter: /^knop$/ }, () => ({ path: fileURLToPath(libraryUrl()) }));
      build.onResolve({ filter: new RegExp(`^${ENTRY}$`) }, () => ({ path: 'entry', namespace: 'own' }));
      build.onLoad({ filter: /./, namespace: 'own' }, () => ({ contents: entryOf(own), resolveDir: '.' }));
    },
  };
}

function entryOf(own: OwnFunctions): string {
  return `
    import { enableCompileCache } from 'node:module';
    enableCompileCache();
    const { runImage } = await import(${JSON.stringify(imageScript())});
    await runImage([${operatorSource(own)}], process.argv.slice(2));
  `;
}

function operatorSource({ operator, operatorExport, functionExports }: OwnFunctions): string {
  if (operatorExport) return importSource(operatorExport);
  const loaders = [...functionExports].map(
    ([name, place]) => `${JSON.stringify(name)}: async () => ({ default: ${importSource(place)} })`,
  );
  return `{ ...${JSON.stringify(operator)}, functions: { ${loaders.join(', ')} } }`;
}

function importSource({ file, exportName }: Export): string {
  return `(await import(${JSON.stringify(file)}))[${JSON.stringify(exportName)}]`;
}
