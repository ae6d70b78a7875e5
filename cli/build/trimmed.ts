import type { Plugin } from 'esbuild';

/** By the library that imports it: a module that knop never calls, and what takes its place. */
const UNUSED = [
  {
    // Its generated API classes and their HTTP client. Only KubeConfig's credentials are used.
    importer: /[\\/]@kubernetes[\\/]client-node[\\/]dist[\\/]config\.js$/,
    filter: /^(\.\/gen\/index\.js|undici)$/,
    contents:
      'export { absent as createConfiguration, absent as ServerConfiguration, absent as Agent, absent as ProxyAgent };',
  },
  {
    // Its compilers for route schemas, which it loads although no route has one, and `inject`.
    importer: /[\\/]node_modules[\\/]fastify[\\/]/,
    filter: /^(@fastify\/ajv-compiler|@fastify\/fast-json-stringify-compiler|light-my-request)$/,
    contents: 'module.exports = () => absent;',
  },
];

/** Leaves out the parts of libraries that would take most of a cold start. */
export const trimmedLibraries: Plugin = {
  name: 'trimmed-libraries',
  setup(build) {
    for (const { importer, filter, contents } of UNUSED) {
      build.onResolve({ filter }, (request) =>
        importer.test(request.importer)
          ? { path: request.path, namespace: 'trimmed', pluginData: contents }
          : undefined,
      );
    }
    build.onLoad({ filter: /./, namespace: 'trimmed' }, ({ path, pluginData }) => {
      const message = JSON.stringify(`${path} is left out of knop's bundle`);
      return { contents: `function absent() { throw new Error(${message}); }\n${pluginData}` };
    });
  },
};
