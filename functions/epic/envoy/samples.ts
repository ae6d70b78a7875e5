import type { GWRoute, HTTPRule } from '../../../crds/epic/gwroute.ts';

export const SAMPLE_BACKEND = 'sample-backend';

const backendRefs = [{ group: '', kind: 'Service', name: SAMPLE_BACKEND, port: 8080, weight: 1 }];
const parentRefs = [{ group: 'gateway.networking.k8s.io', kind: 'Gateway', name: 'sample' }];

function route(spec: GWRoute['spec']): GWRoute {
  return {
    apiVersion: 'epic.acnodal.io/v1',
    kind: 'GWRoute',
    metadata: { name: 'sample', namespace: 'sample' },
    spec,
  };
}

const httpRoute = (rule: HTTPRule): GWRoute => route({ http: { parentRefs, rules: [rule] } });

export const PLAIN_HTTP = httpRoute({ backendRefs });
export const PLAIN_TCP = route({ tcp: { parentRefs, rules: [{ backendRefs }] } });

const header = { name: 'x-sample', value: 'sample' };
const conditions = [header, { type: 'RegularExpression', name: 'x-id', value: '[0-9]+' } as const];
const prefix = { type: 'ReplacePrefixMatch', replacePrefixMatch: '/new' } as const;
const full = { type: 'ReplaceFullPath', replaceFullPath: '/new' } as const;

/** Routes that between them reach every part of a template, by what they are an example of. */
export const SAMPLE_ROUTES: ReadonlyMap<string, GWRoute> = new Map(
  Object.entries({
    'an HTTP route': PLAIN_HTTP,
    'a TCP route': PLAIN_TCP,
    'a rule with no backend': httpRoute({}),
    'path, method, header and query matches': httpRoute({
      backendRefs,
      matches: [
        { path: { type: 'Exact', value: '/a' }, method: 'GET' },
        { path: { type: 'PathPrefix', value: '/b' }, headers: conditions },
        { path: { type: 'RegularExpression', value: '/c.*' }, queryParams: conditions },
      ],
    }),
    'a header modifier': httpRoute({
      backendRefs,
      filters: [
        {
          type: 'RequestHeaderModifier',
          requestHeaderModifier: { set: [header], add: [{ ...header, name: 'x-added' }], remove: ['x-old'] },
        },
      ],
    }),
    'a redirect': httpRoute({
      filters: [
        {
          type: 'RequestRedirect',
          requestRedirect: { scheme: 'https', hostname: 'example.com', port: 8443, path: full },
        },
      ],
    }),
    'a rewrite': httpRoute({
      backendRefs,
      filters: [{ type: 'URLRewrite', urlRewrite: { hostname: 'example.com', path: prefix } }],
    }),
    'a mirror': httpRoute({
      backendRefs,
      filters: [
        { type: 'RequestMirror', requestMirror: { backendRef: { name: SAMPLE_BACKEND, port: 8080 } } },
      ],
    }),
  }),
);
