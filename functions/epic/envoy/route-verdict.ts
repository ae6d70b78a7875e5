// A route's Accepted condition.
import type { GWProxy } from '../../../crds/epic/gwproxy.ts';
import type { GWRoute } from '../../../crds/epic/gwroute.ts';
import type { Verdict } from '../../../shared/reconcile/conditions.ts';
import { acceptance } from './acceptance.ts';
import type { Acceptance } from './acceptance.ts';
import { parentNames } from './routes.ts';

/** True if any parent serves it. The message has what each parent made of it. */
export function routeVerdict(route: GWRoute, proxies: GWProxy[]): Verdict {
  const answers = parentNames(route).map((name) =>
    answerOf(
      name,
      proxies.find(({ metadata }) => metadata.name === name),
      route,
    ),
  );
  const decisive = answers.find(({ accepted }) => accepted) ?? answers[0];
  if (!decisive)
    return { status: false, reason: 'NoMatchingParent', message: 'its parentRefs name no GWProxy' };
  const message = answers.map((answer) => answer.message).join('; ');
  return { status: decisive.accepted, reason: decisive.reason, message };
}

function answerOf(name: string, proxy: GWProxy | undefined, route: GWRoute): Acceptance {
  if (!proxy)
    return {
      accepted: false,
      reason: 'NoMatchingParent',
      message: `there is no GWProxy ${name} in this namespace`,
    };
  const conflict = proxy.status?.['conflicted-routes']?.find((each) => each.name === route.metadata.name);
  return conflict
    ? { accepted: false, reason: 'Conflicted', message: conflict.message }
    : acceptance(proxy, route);
}
