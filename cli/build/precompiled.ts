import { dirname } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import { ENVELOPE_OPTIONS, envelopeSchemas } from '../../shared/server/envelope-schemas.ts';

/** Puts compiled validators in the place of ajv's compiler, which a cold start then neither loads nor runs. */
export const precompiledEnvelopes: Plugin = {
  name: 'precompiled-envelopes',
  setup(build) {
    build.onLoad({ filter: /[\\/]shared[\\/]server[\\/]envelope-validators\.ts$/ }, ({ path }) => {
      const ajv = new Ajv({
        ...ENVELOPE_OPTIONS,
        schemas: envelopeSchemas,
        code: { source: true, esm: true },
      });
      const names = Object.fromEntries(Object.keys(envelopeSchemas).map((name) => [name, name]));
      const lookUp = `export const validatorOf = (name) => ({ ${Object.keys(names).join(', ')} })[name];`;
      const contents = `${standalone.default(ajv, names)}\n${lookUp}`;
      return { contents, loader: 'js', resolveDir: dirname(path) };
    });
  },
};
