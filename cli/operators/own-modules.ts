import { registerHooks } from 'node:module';
import { unescape } from 'node:querystring';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { libraryUrl, packagePath } from '../package.ts';

/** Node caches a module by its URL, so each load of a user's code gets a query of its own. */
const MARK = '?knop-load=';

let loads = 0;
const imported = new Set<string>();

/** Every file of the user's that has been imported, by us or by a relative path. */
export function ownFiles(): string[] {
  return [...imported];
}

/** Each file's exports, imported afresh. In them, `knop` is the copy that is running, wherever they lie. */
export async function importAfresh(files: string[]): Promise<Map<string, Record<string, unknown>>> {
  if (loads++ === 0) hookImports();
  const exports = new Map<string, Record<string, unknown>>();
  for (const file of files) {
    const module = await import(`${pathToFileURL(file).href}${MARK}${loads}`).catch((error: Error) => {
      // Only the stack's head says where a syntax error is.
      const [place] = /^(file:\/\/)?\/.*:\d+$/m.exec(error.stack ?? '') ?? [file];
      const message = `${place}: ${error.message}`.replaceAll(`${MARK}${loads}`, '');
      throw new Error(message.replace(/file:\/\/(\S+)/g, (_, path: string) => unescape(path)));
    });
    exports.set(file, module);
  }
  return exports;
}

function hookImports(): void {
  const library = libraryUrl();
  const ours = ['shared', 'crds', 'dist'].map((folder) => `${pathToFileURL(packagePath(folder)).href}/`);
  registerHooks({
    resolve(specifier, context, next) {
      const load = context.parentURL?.split(MARK)[1];
      if (load && specifier === 'knop') return { url: library, shortCircuit: true };
      const found = next(specifier, context);
      const isOwn = load && specifier.startsWith('.') && !ours.some((folder) => found.url.startsWith(folder));
      const url = isOwn ? `${found.url}${MARK}${load}` : found.url;
      if (!url.includes(MARK)) return found;
      const file = fileURLToPath(url);
      imported.add(file);
      // `npm init` marks a package as CommonJS, which nobody means for TypeScript that says `import`.
      return { ...found, url, format: file.endsWith('.ts') ? 'module-typescript' : found.format };
    },
  });
}
