// Loads TypeBox and ajv's compiler, which are slow to import: keep it off the path of a cold start.
import { Ajv } from 'ajv';
import type { ErrorObject, ValidateFunction } from 'ajv';
import type { Definition, Kind } from './kind.ts';
import type { KubeObject } from './object.ts';
import { schemaBuilder } from './schema.ts';

const ajv = new Ajv({ strict: false, useDefaults: true, allErrors: true, validateFormats: false });
const validators = new WeakMap<Definition, ValidateFunction>();

/** A kind's schema as plain JSON, without `apiVersion`, `kind` and `metadata`. */
export function schemaOf(definition: Definition): Record<string, unknown> {
  return JSON.parse(JSON.stringify(definition.schema(schemaBuilder)));
}

/** What the API server would store, and what it would object to. CEL rules are not run. */
export function validate<T extends KubeObject>(kind: Kind<T>, object: T): { value: T; faults: string[] } {
  // The API server drops nulls before it applies defaults.
  const value: T = JSON.parse(JSON.stringify(object, (_, field: unknown) => field ?? undefined));
  if (!kind.definition) return { value, faults: [] };
  const check = validators.get(kind.definition) ?? ajv.compile(schemaOf(kind.definition));
  validators.set(kind.definition, check);
  check(value);
  return { value, faults: (check.errors ?? []).map(faultText) };
}

export function withDefaults<T extends KubeObject>(kind: Kind<T>, object: T): T {
  return validate(kind, object).value;
}

function faultText({ instancePath, keyword, params, message }: ErrorObject): string {
  const path = instancePath.replace(/\/(\d+)(?=\/|$)/g, '[$1]').replaceAll('/', '.');
  if (keyword === 'required') return `${`${path}.${params.missingProperty}`.slice(1)} is required`;
  if (keyword === 'enum') return `${path.slice(1)} must be one of ${params.allowedValues.join(', ')}`;
  return `${path.slice(1)} ${message}`;
}
