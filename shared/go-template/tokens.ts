import { excerpt, Fault } from './error.ts';
import { type Token, tokenize } from './lexer.ts';
import { LIMITS } from './limits.ts';

/** The parser's place in a template. */
export class Tokens {
  readonly #tokens: readonly Token[];
  position = 0;
  nesting = 0;

  constructor(source: string) {
    this.#tokens = tokenize(source);
  }

  peek(ahead = 0): Token {
    return this.#tokens[this.position + ahead] ?? { kind: 'end', text: '', offset: 0, spaced: false };
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  /** Steps over this word or symbol, if it is next. */
  take(text: string): boolean {
    const found = this.peek().text === text;
    if (found) this.position++;
    return found;
  }

  expect(text: string): void {
    if (!this.take(text)) throw this.unexpected(`"${text}"`);
  }

  unexpected(wanted: string): Fault {
    return new Fault(`expected ${wanted}, found ${excerpt(this.peek().text)}`, this.peek().offset);
  }

  nested<T>(parse: () => T): T {
    if (++this.nesting > LIMITS.nesting) {
      throw new Fault(`nested more than ${LIMITS.nesting} deep`, this.peek().offset);
    }
    const result = parse();
    this.nesting--;
    return result;
  }
}
