import { excerpt, Fault } from './error.ts';
import type { Functions } from './values.ts';

/** What a place in a template can name. Variables become numbered slots, and `$` is slot 0. */
export class Scope {
  readonly functions: Functions;
  readonly inLoop: boolean;
  readonly #outer: Scope | undefined;
  readonly #slots = new Map<string, number>();
  #nextSlot: number;

  constructor(functions: Functions, outer?: Scope, inLoop = false) {
    this.functions = functions;
    this.inLoop = inLoop;
    this.#outer = outer;
    this.#nextSlot = outer ? outer.#nextSlot : 0;
    if (!outer) this.declare('$');
  }

  inner(inLoop = this.inLoop): Scope {
    return new Scope(this.functions, this, inLoop);
  }

  declare(name: string): number {
    this.#slots.set(name, this.#nextSlot);
    return this.#nextSlot++;
  }

  slotOf(name: string, offset: number): number {
    const slot = this.#slots.get(name) ?? this.#outer?.slotOf(name, offset);
    if (slot === undefined) throw new Fault(`undefined variable ${excerpt(name)}`, offset);
    return slot;
  }
}
