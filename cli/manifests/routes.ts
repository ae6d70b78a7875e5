import { interestOf, ROUTES_FORMAT, ROUTES_KEY, ROUTES_LABEL } from '../../shared/functions/routes.ts';
import type { Routes } from '../../shared/functions/routes.ts';
import { ConfigMap } from '../../shared/kinds/builtin.ts';
import { isWebhook } from '../../shared/server/host.ts';
import type { Configured } from './settings.ts';
import { headOf } from './site.ts';
import type { Site } from './site.ts';
import type { Layout } from './workloads.ts';

/** How an operator adds its functions to the front and to catch-up without changing either. */
export function routesConfigMap({ workloads, inFront }: Layout, site: Site, revision: string): ConfigMap {
  const routes: Routes = { format: ROUTES_FORMAT, revision, reconcilers: [], schedules: [], webhooks: [] };
  for (const { name: service, functions } of workloads) {
    // Knative answers to this short name too, whatever the cluster's domain is.
    for (const one of functions) add(routes, one, `http://${service}.${site.namespace}.svc/${one.fn.name}`);
  }
  for (const { fn, env } of inFront) {
    if (isWebhook(fn)) routes.webhooks.push({ name: fn.name, path: fn.path, env });
  }
  const labels = { [ROUTES_LABEL]: site.operator };
  return {
    ...headOf(ConfigMap, site, { name: `knop-routes-${site.operator}`, labels }),
    data: { [ROUTES_KEY]: jsonLines(routes) },
  };
}

function add(routes: Routes, { fn, values }: Configured, url: string): void {
  const { name } = fn;
  if (isWebhook(fn)) routes.webhooks.push({ name, path: fn.path, url });
  if (fn.type === 'reconciler') {
    const watches = fn.watches.map((watch) => interestOf(watch, values));
    routes.reconcilers.push({ name, url, for: interestOf(fn.for, values), watches, gauges: fn.gauges });
  }
  const everySeconds = fn.type === 'scheduled' ? fn.every(values) : undefined;
  if (everySeconds !== undefined) routes.schedules.push({ name, url, everySeconds });
}

/** One route to a line, so that a diff shows which changed. */
function jsonLines(routes: Routes): string {
  const fields = Object.entries(routes).map(([name, value]: [string, unknown]) => {
    const lines = Array.isArray(value) ? value.map((route) => `\n    ${JSON.stringify(route)}`) : [];
    return `  "${name}": ${lines.length > 0 ? `[${lines.join(',')}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}
