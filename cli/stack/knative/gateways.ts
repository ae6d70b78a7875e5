import { listen } from './http.ts';
import type { Handler, Listener } from './http.ts';

export const BROKER = 'broker-ingress';

const CLUSTER_URL = /http:\/\/([a-z0-9-]+)\.[a-z0-9-]+\.svc(?:\.cluster\.local)?/g;

/** A loopback address for each cluster-local name. It stays the same while what is behind it is replaced. */
export class Gateways {
  readonly #listeners = new Map<string, Listener>();
  readonly #handlers = new Map<string, Handler>();

  async open(names: string[]): Promise<void> {
    for (const name of names.filter((candidate) => !this.#listeners.has(candidate))) {
      const listener = await listen(async (request, response) => {
        const handle = this.#handlers.get(name);
        if (!handle) throw new Error(`${name} is not running yet`);
        await handle(request, response);
      });
      this.#listeners.set(name, listener);
    }
  }

  route(name: string, handler: Handler): void {
    this.#handlers.set(name, handler);
  }

  urlOf(name: string): string {
    const listener = this.#listeners.get(name);
    if (!listener) throw new Error(`the manifests have no Service ${name}`);
    return listener.url;
  }

  /** Turns the cluster-local URLs in a text into loopback ones. */
  readonly localize = (text: string): string =>
    text.replace(CLUSTER_URL, (url, name: string) => this.#listeners.get(name)?.url ?? url);

  async close(): Promise<void> {
    await Promise.all([...this.#listeners.values()].map((listener) => listener.close()));
  }
}
