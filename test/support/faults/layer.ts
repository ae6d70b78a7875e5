// Sits between the functions and the real API server.

/**
 * A plan sees each call as `{ fn, label, isWrite }`, and may answer with a fault:
 * `crash-before`, `crash-after` (it lands, and the reply is lost), 429, 500, or `hang` (it times out, and lands late).
 */
export class FaultLayer {
  plan = undefined;
  /** Awaited after each write that lands. */
  afterWrite = undefined;
  /** Each version of an object that was written, in order, as `{ object, isDelete }`. */
  changes = [];
  /** The writes that functions attempted, landed or not. */
  attempts = [];
  fired = 0;
  /** Functions that have crashed. Nothing that they do has any effect until they are started again. */
  dead = new Set();
  clockOffsetSeconds = 0;
  #late = [];

  /** For `startStack`. */
  now = () => new Date(Date.now() + this.clockOffsetSeconds * 1000);

  /** For `startStack`, so that webhooks meet faults too. The system functions are left alone. */
  intercept = (fn, transport) => {
    if (['admission-front', 'catch-up', 'webhook-certs'].includes(fn)) return transport;
    const recording = this.recording(transport);
    return (request) => {
      const path = request.path.split('?')[0];
      const name = request.method === 'POST' ? `/${request.body?.metadata?.name}` : '';
      const call = { fn, label: `${request.method} ${path}${name}`, isWrite: isWrite(request) };
      return this.#call(
        call,
        () => recording(request),
        (status) => ({ status, body: { message: 'injected' } }),
      );
    };
  };

  /**
   * Makes a call to anything else a fault point: wrap it where the test's own server or proxy handles it,
   * and drop the connection if this throws.
   */
  outside(fn, label, perform, { isWrite = true } = {}) {
    const refuse = (status) => Promise.reject(new Error(`injected ${status}`));
    return this.#call({ fn, label, isWrite }, perform, refuse);
  }

  /** Notes what is written through a transport, as a watch would, and injects nothing. */
  recording(transport) {
    return async (request) => {
      if (!isWrite(request)) return transport(request);
      const { method, path, timeoutMs } = request;
      const doomed = method === 'DELETE' ? await transport({ method: 'GET', path, timeoutMs }) : undefined;
      const response = await transport(request);
      if (response.status >= 300) return response;
      const object = response.body?.kind === 'Status' ? doomed?.body : response.body;
      const { resourceVersion, finalizers, deletionTimestamp } = object?.metadata ?? {};
      const isDelete = Boolean(doomed || deletionTimestamp) && !finalizers?.length;
      if (resourceVersion && (isDelete || resourceVersion !== request.body?.metadata?.resourceVersion)) {
        this.changes.push({ object: structuredClone(object), isDelete });
        if (!['Event', 'Lease'].includes(object.kind)) await this.afterWrite?.(`${method} ${path}`);
      }
      return response;
    };
  }

  /** Lets the writes of hung calls arrive. */
  async landLateWrites() {
    for (const perform of this.#late.splice(0)) await perform().catch(() => undefined);
  }

  async #call(call, perform, refuse) {
    if (this.dead.has(call.fn)) throw new Error('the process has crashed');
    if (call.isWrite) this.attempts.push(`${call.fn}: ${call.label}`);
    const fault = await this.plan?.(call);
    if (!fault) return perform();
    this.fired++;
    if (typeof fault === 'number') return refuse(fault);
    if (fault === 'hang') {
      if (call.isWrite) this.#late.push(perform);
      throw new Error('no answer in time');
    }
    this.dead.add(call.fn);
    if (fault === 'crash-after') await perform();
    throw new Error('the process has crashed');
  }
}

function isWrite({ method, path }) {
  return method !== 'GET' && !path.includes('dryRun=');
}
