import { BUILTINS } from './builtins.ts';
import { excerpt, Fault } from './error.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';
import type { Command, Operand, Pipeline } from './syntax.ts';
import { fieldOf, isTrue, type Value } from './values.ts';

export type Expression = (run: Run, dot: Value) => Value;
type Stage = (run: Run, dot: Value, piped?: Value) => Value;

/** Compiles a pipeline, and declares its variables in the scope. */
export function compilePipeline(pipeline: Pipeline, scope: Scope): { evaluate: Expression; slots: number[] } {
  const { commands, variables, assigns, offset, size } = pipeline;
  const stages = commands.map((command, index) => compileCommand(command, index > 0, scope));
  const slots = variables.map((name) => (assigns ? scope.slotOf(name, offset) : scope.declare(name)));
  const evaluate: Expression = (run, dot) => {
    run.offset = offset;
    run.spend(size);
    let value: Value;
    for (const stage of stages) value = stage(run, dot, value);
    for (const slot of slots) run.variables[slot] = value;
    return value;
  };
  return { evaluate, slots };
}

// Go finds these faults only on reaching them, so a stored template may have one in a branch never taken.
function failing(reason: string, offset: number): Stage {
  return () => {
    throw new Fault(reason, offset);
  };
}

function compileCommand([head, ...rest]: Command, isPiped: boolean, scope: Scope): Stage {
  const args = rest.map((operand) => compileOperand(operand, scope));
  if (head.kind === 'function') return compileCall(head.name, head.offset, args, isPiped, scope);
  if (head.kind === 'literal' && head.value === null) return failing('nil is not a command', head.offset);
  const value = compileOperand(head, scope);
  return isPiped || args.length > 0 ? failing('only a function takes arguments', head.offset) : value;
}

function compileOperand(operand: Operand, scope: Scope): Expression {
  switch (operand.kind) {
    case 'literal':
      return () => operand.value;
    case 'dot':
      return (_, dot) => dot;
    case 'variable': {
      const slot = scope.slotOf(operand.name, operand.offset);
      return (run) => run.variables[slot];
    }
    case 'function':
      return compileCall(operand.name, operand.offset, [], false, scope);
    case 'pipeline':
      return compilePipeline(operand.pipeline, scope).evaluate;
    case 'fields':
      return compileFields(compileOperand(operand.of, scope), operand.names, operand.offset);
  }
}

function compileFields(receiver: Expression, names: readonly string[], offset: number): Expression {
  return (run, dot) => {
    let value = receiver(run, dot);
    run.offset = offset;
    for (const name of names) value = fieldOf(value, name);
    return value;
  };
}

function compileCall(
  name: string,
  offset: number,
  args: Expression[],
  isPiped: boolean,
  scope: Scope,
): Stage {
  const count = args.length + Number(isPiped);
  if (name === 'and' || name === 'or') {
    return count > 0
      ? shortCircuit(name === 'or', args, isPiped)
      : failing(`${name} needs an argument`, offset);
  }
  const callee = scope.functions.get(name) ?? BUILTINS.get(name);
  if (!callee) throw new Fault(`unknown function ${excerpt(name)}`, offset);
  const [least, most] = callee.arity;
  if (count < least || count > most) {
    const wanted = least === most ? least : count < least ? `at least ${least}` : `at most ${most}`;
    return failing(`wrong number of arguments for ${name}: it takes ${wanted}, and got ${count}`, offset);
  }
  return (run, dot, piped) => {
    const values = args.map((arg) => arg(run, dot));
    if (isPiped) values.push(piped);
    run.offset = offset;
    return callee.call(values, run);
  };
}

function shortCircuit(stopsAt: boolean, args: Expression[], isPiped: boolean): Stage {
  return (run, dot, piped) => {
    let value: Value;
    for (const arg of args) {
      value = arg(run, dot);
      if (isTrue(value) === stopsAt) return value;
    }
    return isPiped ? piped : value;
  };
}
