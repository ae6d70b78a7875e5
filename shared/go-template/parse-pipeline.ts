import { Fault } from './error.ts';
import { characterLiteral, numberLiteral, stringLiteral } from './literals.ts';
import type { Command, Operand, Pipeline } from './syntax.ts';
import type { Tokens } from './tokens.ts';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['nil', null],
]);

/** Reads a pipeline and the `}}` or `)` that closes it. */
export function parsePipeline(tokens: Tokens, closer: string, mostVariables = 1): Pipeline {
  const start = tokens.position;
  const { offset } = tokens.peek();
  const variables = parseVariables(tokens);
  if (variables.length > mostVariables) throw new Fault('too many variables are declared', offset);
  const assigns = variables.length > 0 && tokens.take('=');
  if (variables.length > 0 && !assigns) tokens.expect(':=');

  const commands = [parseCommand(tokens)];
  while (tokens.take('|') && tokens.peek().text !== closer) {
    const command = parseCommand(tokens);
    if (command[0].kind === 'literal' || command[0].kind === 'dot') {
      throw new Fault('only a function can follow "|"', command[0].offset);
    }
    commands.push(command);
  }
  tokens.expect(closer);
  return { offset, size: tokens.position - start, variables, assigns, commands };
}

function parseVariables(tokens: Tokens): string[] {
  if (tokens.peek().kind !== 'variable' || ![':=', '=', ','].includes(tokens.peek(1).text)) return [];
  const names = [tokens.next().text];
  while (tokens.take(',')) {
    if (tokens.peek().kind !== 'variable') throw tokens.unexpected('a variable');
    names.push(tokens.next().text);
  }
  return names;
}

function parseCommand(tokens: Tokens): Command {
  const operands: [Operand, ...Operand[]] = [parseOperand(tokens)];
  while (!['|', ')', '}}'].includes(tokens.peek().text)) {
    if (!tokens.peek().spaced) throw tokens.unexpected('a space');
    operands.push(parseOperand(tokens));
  }
  return operands;
}

function parseOperand(tokens: Tokens): Operand {
  const { kind, offset } = tokens.peek();
  const names = kind === 'field' ? [tokens.next().text.slice(1)] : [];
  const of: Operand = kind === 'field' ? { kind: 'dot', offset } : parseTerm(tokens);
  const chains = kind === 'field' || (of.kind !== 'literal' && of.kind !== 'dot');
  while (chains && tokens.peek().kind === 'field' && !tokens.peek().spaced) {
    names.push(tokens.next().text.slice(1));
  }
  return names.length > 0 ? { kind: 'fields', offset, of, names } : of;
}

function parseTerm(tokens: Tokens): Operand {
  const { kind, text, offset } = tokens.peek();
  if (tokens.take('.')) return { kind: 'dot', offset };
  if (tokens.take('('))
    return { kind: 'pipeline', offset, pipeline: tokens.nested(() => parsePipeline(tokens, ')')) };
  switch (kind) {
    case 'variable':
      return { kind, offset, name: tokens.next().text };
    case 'word':
      tokens.next();
      return CONSTANTS.has(text)
        ? { kind: 'literal', offset, value: CONSTANTS.get(text) }
        : { kind: 'function', offset, name: text };
    case 'string':
      return { kind: 'literal', offset, value: stringLiteral(tokens.next()) };
    case 'character':
      return { kind: 'literal', offset, value: characterLiteral(tokens.next()) };
    case 'number':
      return { kind: 'literal', offset, value: numberLiteral(tokens.next()) };
    default:
      throw tokens.unexpected('a value');
  }
}
