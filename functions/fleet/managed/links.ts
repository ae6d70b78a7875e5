import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Kube } from '../../../shared/kube/client.ts';
import { hasCode } from '../../../shared/kube/errors.ts';
import { emptyKubeConfig } from '../../../shared/kube/kubeconfig.ts';
import { httpsTransport } from '../../../shared/kube/transport.ts';
import type { Transport } from '../../../shared/kube/transport.ts';
import { readKubeconfig } from './kubeconfig.ts';

const MAX_LINKS = 1000;
const PATIENCE_MS = 500;

/** Why a call says that the whole cluster is out of reach, in words that hold nothing of the kubeconfig. */
export function outageOf(error: unknown): string | undefined {
  if (hasCode(error, 401)) return 'it refuses the credentials';
  if (hasCode(error, 502, 503, 504)) return `it answers ${error.code}`;
  if (!hasCode(error, 0)) return undefined;
  const cause = error.status.message ?? '';
  if (/certificate|ssl|pem/i.test(cause)) return "TLS fails; check the kubeconfig's certificates";
  return /\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)\b/.exec(cause)?.[0] ?? 'it does not answer';
}

/** Kept-alive connections to one managed cluster. */
export class Link {
  readonly transport: Transport;
  #probe: Promise<string | undefined> | undefined;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  /**
   * Why a cluster that was out of reach still is. A dead one must not hold a place in the queue for a whole
   * time-out, so the probe outlives the wait, and a slow success is there for the next pass.
   */
  async recheck(): Promise<string | undefined> {
    this.#probe ??= new Kube(this.transport).request({ method: 'GET', path: '/version' }).then(
      () => undefined,
      (error: unknown) => {
        this.#probe = undefined;
        return outageOf(error);
      },
    );
    const outage = await Promise.race([this.#probe, sleep(PATIENCE_MS, 'it does not answer')]);
    if (!outage) this.#probe = undefined;
    return outage;
  }
}

/** Links by kubeconfig, so that a changed one is used at once. */
export class Links {
  readonly #links = new LRUCache<string, Link>({ max: MAX_LINKS });
  readonly #dial: typeof httpsTransport;

  constructor(dial = httpsTransport) {
    this.#dial = dial;
  }

  /** Throws if the kubeconfig is not acceptable. */
  to(kubeconfig: string): Link {
    const key = hash('sha256', kubeconfig);
    const known = this.#links.get(key);
    if (known) return known;
    const { cluster, user } = readKubeconfig(kubeconfig);
    const link = new Link(
      this.#dial(async () => {
        const config = await emptyKubeConfig();
        config.loadFromClusterAndUser(cluster, user);
        return config;
      }),
    );
    this.#links.set(key, link);
    return link;
  }
}
