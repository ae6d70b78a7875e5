import { messageOf } from '../kube/errors.ts';

const MAX_NESTING = 200;

/** An answer other than success, with the cause as its message. */
export class Refusal extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

export function parseJson(body: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch (error) {
    // Past its first clause, the parser's message quotes the body.
    throw new Refusal(400, `the body is not JSON: ${messageOf(error).split(/, (?:\.\.\.)?"/)[0]}`);
  }
  if (nestsBeyond(value, MAX_NESTING))
    throw new Refusal(400, `the body nests deeper than ${MAX_NESTING} levels`);
  return value;
}

function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsBeyond(inner, levels - 1));
}
