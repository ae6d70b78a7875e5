import type { IncomingHttpHeaders } from 'node:http';

export type Attributes = Record<string, string | number>;

export interface Tracer {
  span<T>(
    name: string,
    attributes: Attributes,
    work: () => Promise<T>,
    from?: IncomingHttpHeaders,
  ): Promise<T>;
  headers(): Record<string, string>;
  ids(): object;
  flush(): Promise<void>;
}

let tracer: Tracer | undefined;

/** OpenTelemetry is loaded only here, so it costs nothing while tracing is off. */
export async function startTracing(endpoint: string, serviceName: string): Promise<void> {
  const { otlpTracer } = await import('./otlp.ts');
  tracer = otlpTracer(endpoint, serviceName);
}

/** Runs work in a child of the active span. */
export function traced<T>(name: string, attributes: Attributes, work: () => Promise<T>): Promise<T> {
  return tracer ? tracer.span(name, attributes, work) : work();
}

/** Continues a request's `traceparent`, and exports before the reply: the pod may be gone after it. */
export function tracedRequest<T>(
  name: string,
  headers: IncomingHttpHeaders,
  work: () => Promise<T>,
): Promise<T> {
  return tracer ? tracer.span(name, {}, work, headers).finally(() => tracer?.flush()) : work();
}

/** The headers that pass the active trace on to another service. */
export function traceHeaders(): Record<string, string> {
  return tracer?.headers() ?? {};
}

/** The fields that tie a log line to the active span. */
export function traceIds(): object {
  return tracer?.ids() ?? {};
}
