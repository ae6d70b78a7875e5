import type { Program } from './program.ts';

/** The running programs of a control plane, by name. */
export class Supervisor {
  readonly #programs = new Map<string, Program>();
  readonly #failure = Promise.withResolvers<string>();
  /** Resolves, with the reason, if a program ends that was not told to. */
  readonly failed = this.#failure.promise;

  add(name: string, program: Program): Program {
    this.#programs.set(name, program);
    void program.exited.then((reason) => {
      if (this.#programs.get(name) === program) this.#failure.resolve(reason);
    });
    return program;
  }

  has(name: string): boolean {
    return this.#programs.has(name);
  }

  async stop(name: string): Promise<void> {
    const program = this.#programs.get(name);
    this.#programs.delete(name);
    // Only etcd has state to save, and an API server would wait a minute for its watches to end.
    await program?.stop(name === 'etcd' ? 'SIGTERM' : 'SIGKILL');
  }

  /** The last to start goes first. */
  async stopAll(): Promise<void> {
    for (const name of [...this.#programs.keys()].reverse()) await this.stop(name);
  }
}
