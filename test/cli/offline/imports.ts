import { glob, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Test } from 'tap';
import { packagePath } from '../../../cli/package.ts';

/** Static, dynamic and type-only imports, and re-exports, by a relative path. */
const IMPORT = /\b(?:from|import)\s*\(?\s*['"](\.[^'"]*)['"]/g;

const isFunction = (path: string) => /^functions\/[^/]+\/(?!index\.ts$)[^/]+$/.test(path);

/** The rule that an import breaks. Both paths are from the project's root. */
function brokenRule(from: string, to: string) {
  const [layer, owner] = from.split('/');
  const [toLayer, toOwner] = to.split('/');
  if (layer === 'cli') return toLayer === 'test' ? 'the product imports no test' : undefined;
  if (toLayer === 'shared') return undefined;
  if (layer === 'shared') return 'the runtime imports nothing above it';
  if (from === 'functions/index.ts' && /^functions\/[^/]+\/index\.ts$/.test(to)) return undefined;
  if (toLayer !== layer && toLayer !== 'crds') return 'imports run one way';
  if (toOwner !== owner) return 'no operator imports another';
  if (isFunction(to) && from !== `functions/${owner}/index.ts`)
    return "only its operator's index imports a function";
  return undefined;
}

export async function imports(t: Test) {
  t.test('run one way, and never between operators or functions', async (t) => {
    const found: { from: string; to: string }[] = [];
    for await (const from of glob('{shared,crds,functions,cli}/**/*.{ts,mjs}', { cwd: packagePath() })) {
      const text = await readFile(packagePath(from), 'utf8');
      for (const [, path] of text.matchAll(IMPORT)) found.push({ from, to: join(dirname(from), path) });
    }
    t.ok(
      found.some(({ from, to }) => from === 'functions/game/index.ts' && isFunction(to)),
      'dynamic ones are seen',
    );
    const broken = found.flatMap(({ from, to }) => {
      const rule = brokenRule(from, to);
      return rule ? [`${from} imports ${to}, but ${rule}`] : [];
    });
    t.same(broken, []);
  });

  t.test('each rule catches an import that breaks it', async (t) => {
    const forbidden = [
      ['shared/kube/client.ts', 'crds/game/game.ts'],
      ['crds/game/game.ts', 'functions/game/space/client.ts'],
      ['functions/game/sync.ts', 'cli/package.ts'],
      ['functions/game/sync.ts', 'functions/game/collector.ts'],
      ['functions/game/space/poll.ts', 'functions/game/sync.ts'],
      ['functions/game/sync.ts', 'functions/epic/envoy/config.ts'],
      ['functions/system/catch-up.ts', 'crds/epic/epic.ts'],
      ['cli/knop.ts', 'test/support/lab.ts'],
    ];
    for (const [from, to] of forbidden) t.ok(brokenRule(from, to), `${from} may not import ${to}`);
  });
}
