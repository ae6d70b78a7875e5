import type { GWProxy } from '../../../crds/epic/gwproxy.ts';
import type { GWRoute } from '../../../crds/epic/gwroute.ts';
import { Invalid } from '../../../shared/reconcile/outcomes.ts';
import { attachmentsOf, listenersNamed } from './attachment.ts';
import { isHostname } from './hostnames.ts';
import { prepare, type PreparedRoute } from './listener-routes.ts';
import { attempt, RenderFault } from './render-fault.ts';
import { Renderer } from './renderer.ts';
import { unsupportedValue } from './route-values.ts';
import { backendNames, isRouteOf } from './routes.ts';

export interface Acceptance {
  readonly accepted: boolean;
  readonly reason: string;
  readonly message: string;
}

export interface Verdict extends Acceptance {
  readonly route: GWRoute;
  readonly prepared: PreparedRoute;
  /** The backends that get a cluster. Those of a sound route do even if it is on no listener. */
  readonly backends: readonly string[];
  readonly fault?: RenderFault;
}

/** Whether a proxy serves a route, by the same judgement as `envoyConfig` makes. */
export function acceptance(proxy: GWProxy, route: GWRoute): Acceptance {
  const name = `GWProxy ${proxy.metadata.name}`;
  if (!isRouteOf(proxy, route)) return refusal('NoMatchingParent', `this is not a live route of ${name}`);
  try {
    const { accepted, reason, message } = judge(new Renderer(proxy), route);
    return { accepted, reason, message };
  } catch (error) {
    if (error instanceof Invalid)
      return refusal('InvalidProxy', `${name} cannot be rendered: ${error.message}`);
    throw error;
  }
}

/** Renders the route by itself, so that the verdict does not depend on other routes. */
export function judge(renderer: Renderer, route: GWRoute): Verdict {
  const { name } = renderer.proxy.metadata;
  const prepared = prepare(route, attachmentsOf(route, name, renderer.sockets));
  const unsupported = unsupportedValue(route);
  if (unsupported) return { ...refusal('UnsupportedValue', unsupported), route, prepared, backends: [] };

  const backends = backendNames(route);
  const fault = attempt(() => {
    renderer.clusters(backends);
    renderer.listeners([...prepared.attachments.keys()], [prepared]);
  });
  if (fault instanceof RenderFault) {
    const reason = fault.kind === 'unsafe' ? 'UnsafeValue' : 'TemplateFailed';
    return { ...refusal(reason, `GWProxy ${name}: ${fault.message}`), route, prepared, backends: [], fault };
  }
  return { route, prepared, backends, ...placement(renderer, route, prepared) };
}

function refusal(reason: string, message: string): Acceptance {
  return { accepted: false, reason, message };
}

const quoted = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(', ');

function placement({ proxy, sockets }: Renderer, route: GWRoute, { attachments }: PreparedRoute): Acceptance {
  const { name } = proxy.metadata;
  const hostnames = route.spec?.http?.hostnames ?? [];
  const invalid = hostnames.filter((hostname) => !isHostname(hostname));
  const cure = `spec.http.hostnames takes lower-case DNS names, with at most a leading "*.", and not ${quoted(invalid)}`;
  const skipped = invalid.length > 0 ? `; some names are skipped: ${cure}` : '';
  if (attachments.size > 0) {
    const names = [...attachments.keys()].map((socket) => socket.name).join(', ');
    return { accepted: true, reason: 'Accepted', message: `served by GWProxy ${name} on ${names}${skipped}` };
  }

  const named = sockets.flatMap((socket) => listenersNamed(route, name, socket));
  if (named.length === 0) {
    const names = quoted(sockets.flatMap((socket) => socket.listeners.map((listener) => listener.name)));
    return refusal(
      'NoMatchingParent',
      `no sectionName in parentRefs names a listener of GWProxy ${name}, which has ${names || 'none'}`,
    );
  }
  if (invalid.length === hostnames.length) return refusal('InvalidHostname', cure);
  const served = quoted([...new Set(named.map((listener) => listener.hostname ?? ''))]);
  return refusal(
    'NoMatchingListenerHostname',
    `no name in spec.http.hostnames matches ${served} of GWProxy ${name}${skipped}`,
  );
}
