import type { Verdict } from './acceptance.ts';
import { prepare } from './listener-routes.ts';
import { attempt, RenderFault } from './render-fault.ts';
import type { Renderer } from './renderer.ts';
import { PLAIN_HTTP, PLAIN_TCP, SAMPLE_BACKEND } from './samples.ts';
import type { Socket } from './sockets.ts';

/**
 * Tells a broken template from bad routes. To leave out every route because of a slip in the template would
 * be an outage, so the template is to blame when it serves none of them and fails for the plainest route too.
 */
export function templateFault(renderer: Renderer, verdicts: readonly Verdict[]): RenderFault | undefined {
  const servesNone = !verdicts.some((verdict) => verdict.accepted);
  const inClusters = confirmed(verdicts, () => renderer.clusters([SAMPLE_BACKEND]));
  return renderer.sockets.reduce(
    (found, socket) => found ?? listenerFault(renderer, socket, verdicts, servesNone),
    inClusters,
  );
}

// A template may be written for HTTP alone, so other protocols count against it only when nothing is served.
function listenerFault(
  renderer: Renderer,
  socket: Socket,
  verdicts: readonly Verdict[],
  servesNone: boolean,
): RenderFault | undefined {
  if (!servesNone && !socket.expectsHTTP) return undefined;
  const here = verdicts.filter(({ prepared }) => prepared.attachments.has(socket));
  const http = here.filter(({ prepared }) => !prepared.tcp);
  const [suspects, sample] =
    socket.expectsHTTP || http.length > 0
      ? [http, prepare(PLAIN_HTTP, new Map([[socket, ['*']]]))]
      : [here, prepare(PLAIN_TCP, new Map([[socket, []]]))];
  if (suspects.some((verdict) => verdict.accepted)) return undefined;
  return confirmed(suspects, () => renderer.listeners([socket], [sample]));
}

/** The sample's fault, if it is of the kind that one of these routes met. */
function confirmed(suspects: readonly Verdict[], renderSample: () => unknown): RenderFault | undefined {
  const kinds = suspects.flatMap(({ fault }) => fault?.kind ?? []);
  const fault = kinds.length > 0 ? attempt(renderSample) : undefined;
  return fault instanceof RenderFault && kinds.includes(fault.kind) ? fault : undefined;
}
