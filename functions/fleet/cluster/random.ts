import { randomInt } from 'node:crypto';

/** Fit for a credential: each character is drawn evenly by a cryptographic generator. */
export function randomText(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}
