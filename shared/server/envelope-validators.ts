// The build replaces this module with the same validators, compiled ahead of time.
import { Ajv } from 'ajv';
import type { ValidateFunction } from 'ajv';
import { ENVELOPE_OPTIONS, envelopeSchemas } from './envelope-schemas.ts';

const ajv = new Ajv(ENVELOPE_OPTIONS);

export function validatorOf<T>(name: keyof typeof envelopeSchemas): ValidateFunction<T> {
  // ajv keeps what it has compiled.
  return ajv.compile<T>(envelopeSchemas[name]);
}
