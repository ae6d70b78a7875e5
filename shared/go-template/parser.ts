import { excerpt, Fault } from './error.ts';
import { stringLiteral } from './literals.ts';
import { parsePipeline } from './parse-pipeline.ts';
import type { Block, Branch, Call, Statement, Tree } from './syntax.ts';
import { Tokens } from './tokens.ts';

export function parse(source: string): Tree {
  return new Parser(source).tree();
}

const isBlank = (block: Block): boolean =>
  block.every((each) => each.kind === 'text' && each.text.trim() === '');

class Parser {
  readonly #tokens: Tokens;
  readonly #definitions = new Map<string, Block>();

  constructor(source: string) {
    this.#tokens = new Tokens(source);
  }

  tree(): Tree {
    const main = this.#block();
    if (this.#tokens.peek().kind === 'end') return { main, definitions: this.#definitions };
    throw new Fault(`unexpected {{${this.#tokens.peek(1).text}}}`, this.#tokens.peek().offset);
  }

  /** Reads up to an `else`, an `end` or the end of the source. */
  #block(): Block {
    const tokens = this.#tokens;
    const block: Statement[] = [];
    for (;;) {
      const { kind, text, offset } = tokens.peek();
      if (kind === 'end' || (kind === 'open' && ['else', 'end'].includes(tokens.peek(1).text))) return block;
      tokens.next();
      if (kind === 'text') block.push({ kind, offset, text });
      else if (tokens.nesting === 0 && tokens.take('define')) this.#define(offset);
      else block.push(this.#action(offset));
    }
  }

  #action(offset: number): Statement {
    const tokens = this.#tokens;
    for (const kind of ['if', 'with', 'range'] as const) {
      if (tokens.take(kind)) return tokens.nested(() => this.#branch(kind, offset));
    }
    for (const kind of ['break', 'continue'] as const) {
      if (!tokens.take(kind)) continue;
      tokens.expect('}}');
      return { kind, offset };
    }
    if (tokens.take('template')) return this.#call(offset);
    if (tokens.take('block')) {
      const call = this.#call(offset);
      if (!call.pipeline) throw new Fault('a block needs a value after its name', offset);
      this.#definition(call.name, offset);
      return call;
    }
    if (tokens.take('define')) throw new Fault('{{define}} is allowed only at the top level', offset);
    return { kind: 'action', offset, pipeline: parsePipeline(tokens, '}}') };
  }

  #branch(kind: Branch['kind'], offset: number): Branch {
    const tokens = this.#tokens;
    const pipeline = parsePipeline(tokens, '}}', kind === 'range' ? 2 : 1);
    const body = this.#block();
    let otherwise: Block = [];
    if (tokens.peek(1).text === 'else') {
      const chained = tokens.next().offset;
      tokens.next();
      // `else if` and `else with` share the one `end`.
      if (kind !== 'range' && tokens.take(kind)) {
        return {
          kind,
          offset,
          pipeline,
          body,
          otherwise: [tokens.nested(() => this.#branch(kind, chained))],
        };
      }
      tokens.expect('}}');
      otherwise = this.#block();
    }
    this.#end(kind, offset);
    return { kind, offset, pipeline, body, otherwise };
  }

  #end(opener: string, offset: number): void {
    if (this.#tokens.peek().kind === 'end') throw new Fault(`this {{${opener}}} has no {{end}}`, offset);
    for (const text of ['{{', 'end', '}}']) this.#tokens.expect(text);
  }

  #name(): string {
    if (this.#tokens.peek().kind !== 'string') throw this.#tokens.unexpected('a template name in quotes');
    return stringLiteral(this.#tokens.next());
  }

  #call(offset: number): Call {
    const name = this.#name();
    const pipeline = this.#tokens.take('}}') ? undefined : parsePipeline(this.#tokens, '}}');
    return { kind: 'call', offset, name, pipeline, nesting: this.#tokens.nesting };
  }

  #define(offset: number): void {
    const name = this.#name();
    this.#tokens.expect('}}');
    this.#definition(name, offset);
  }

  #definition(name: string, offset: number): void {
    const body = this.#tokens.nested(() => this.#block());
    this.#end('define', offset);
    const earlier = this.#definitions.get(name);
    if (!earlier || isBlank(earlier)) this.#definitions.set(name, body);
    else if (!isBlank(body)) throw new Fault(`template ${excerpt(name)} is defined twice`, offset);
  }
}
