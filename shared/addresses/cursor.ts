import { addressText, parseAddress } from './address.ts';
import type { Address } from './address.ts';
import type { Pool } from './pool.ts';

/** Walks once through the addresses of a pool that were free when it was made. A guess, never the truth. */
export class Cursor {
  readonly #pool: Pool;
  readonly #taken: Set<Address | undefined>;
  #next: Address;

  constructor(pool: Pool, taken: string[]) {
    this.#pool = pool;
    this.#taken = new Set(taken.map(parseAddress));
    this.#next = pool.first;
  }

  peek(): string | undefined {
    const { last, stride, skipped } = this.#pool;
    while (this.#taken.delete(this.#next) || skipped.has(this.#next)) this.#next += stride;
    return this.#next <= last ? addressText(this.#next) : undefined;
  }

  take(): string | undefined {
    const address = this.peek();
    this.#next += this.#pool.stride;
    return address;
  }
}
