import { excerpt, Fault } from './error.ts';
import { compilePipeline } from './expressions.ts';
import { LIMITS } from './limits.ts';
import { display } from './print.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';
import type { Block, Branch, Call, Statement, Tree } from './syntax.ts';
import { marked } from './text.ts';
import { deref, isDictionary, isInteger, isList, isTrue, sortedEntries, typeName } from './values.ts';
import type { Functions, Value } from './values.ts';

/** Runs a statement or a block, and says if it left by `break` or `continue`. */
export type Step = (run: Run, dot: Value) => 'break' | 'continue' | void;
type Definitions = ReadonlyMap<string, Step>;

export function compile(tree: Tree, functions: Functions): Step {
  const definitions = new Map<string, Step>();
  for (const [name, block] of tree.definitions) {
    definitions.set(name, compileBlock(block, new Scope(functions), definitions));
  }
  return compileBlock(tree.main, new Scope(functions), definitions);
}

function compileBlock(block: Block, scope: Scope, definitions: Definitions): Step {
  const steps = block.map((statement) => compileStatement(statement, scope, definitions));
  return (run, dot) => {
    for (const step of steps) {
      const exit = step(run, dot);
      if (exit) return exit;
    }
  };
}

function compileStatement(statement: Statement, scope: Scope, definitions: Definitions): Step {
  switch (statement.kind) {
    case 'text':
      return (run) => run.write(statement.text);
    case 'action': {
      const { evaluate, slots } = compilePipeline(statement.pipeline, scope);
      if (slots.length > 0) return (run, dot) => void evaluate(run, dot);
      return (run, dot) => run.write(display(evaluate(run, dot), run));
    }
    case 'break':
    case 'continue':
      if (!scope.inLoop) throw new Fault(`{{${statement.kind}}} is outside {{range}}`, statement.offset);
      return () => statement.kind;
    case 'if':
    case 'with':
      return compileCondition(statement, scope.inner(), definitions);
    case 'range':
      return compileRange(statement, scope.inner(), definitions);
    case 'call':
      return compileCall(statement, scope, definitions);
  }
}

function compileCondition(branch: Branch, scope: Scope, definitions: Definitions): Step {
  const { evaluate } = compilePipeline(branch.pipeline, scope);
  const body = compileBlock(branch.body, scope.inner(), definitions);
  const otherwise = compileBlock(branch.otherwise, scope.inner(), definitions);
  const movesDot = branch.kind === 'with';
  return (run, dot) => {
    const value = evaluate(run, dot);
    return isTrue(value) ? body(run, movesDot ? value : dot) : otherwise(run, dot);
  };
}

function compileRange(branch: Branch, scope: Scope, definitions: Definitions): Step {
  const { evaluate, slots } = compilePipeline(branch.pipeline, scope);
  const [itemSlot, keySlot] = slots.toReversed();
  const body = compileBlock(branch.body, scope.inner(true), definitions);
  const otherwise = compileBlock(branch.otherwise, scope.inner(), definitions);
  return (run, dot) => {
    const { count, items, keys } = sequenceOf(deref(evaluate(run, dot)), run);
    if (count <= 0) return otherwise(run, dot);
    if (!items && keySlot !== undefined) throw new Fault('range over an integer takes one variable');
    for (let index = 0; index < count; index++) {
      run.spend(1);
      const item = items ? items[index] : index;
      if (itemSlot !== undefined) run.variables[itemSlot] = item;
      if (keySlot !== undefined) run.variables[keySlot] = keys ? keys[index] : index;
      if (body(run, item) === 'break') break;
    }
  };
}

function sequenceOf(value: Value, run: Run): { count: number; items?: readonly Value[]; keys?: Value[] } {
  if (isList(value)) return { count: value.length, items: value };
  if (value === undefined || isInteger(value)) return { count: Number(value ?? 0) };
  if (!isDictionary(value)) throw new Fault(`range cannot iterate over ${typeName(value)}`);
  const entries = sortedEntries(value, run);
  const keys = entries.map(([key]) => marked(key, 'a map key'));
  return { count: entries.length, items: entries.map(([, item]) => item), keys };
}

function compileCall(
  { name, offset, pipeline, nesting }: Call,
  scope: Scope,
  definitions: Definitions,
): Step {
  const evaluate = pipeline && compilePipeline(pipeline, scope).evaluate;
  return (run, dot) => {
    const callee = definitions.get(name);
    if (!callee) throw new Fault(`template ${excerpt(name)} is not defined`, offset);
    const argument = evaluate?.(run, dot);
    const { variables, depth } = run;
    run.offset = offset;
    run.spend(4);
    run.depth += nesting + 1;
    if (run.depth > LIMITS.depth)
      throw new Fault(`templates call one another more than ${LIMITS.depth} deep`);
    run.variables = [argument];
    callee(run, argument);
    run.variables = variables;
    run.depth = depth;
  };
}
