import { NAMED_ESCAPES } from './literals.ts';

const UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/u;
const QUOTED = new RegExp(`["'\\\\]|${UNPRINTABLE.source}`, 'gu');
const QUOTED_AS_ASCII = /["'\\]|[^ -~]/gu;
const IN_JS = new RegExp(`["'\\\\<>&=]|(?!\\x7f)${UNPRINTABLE.source}`, 'gu');
const LETTERS = new Map([...NAMED_ESCAPES].map(([letter, character]) => [character, letter]));
const ENTITIES = new Map(
  Object.entries({ '"': '&#34;', "'": '&#39;', '&': '&amp;', '<': '&lt;', '>': '&gt;', '\0': '\ufffd' }),
);

const hex = (character: string, digits: number): string =>
  (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0');

export const isPrintable = (character: string): boolean => !UNPRINTABLE.test(character);

/** The inside of a Go string or character literal. */
export function escapeGo(text: string, quote: string, asciiOnly: boolean): string {
  return text.replace(asciiOnly ? QUOTED_AS_ASCII : QUOTED, (character) => {
    if (character === '"' || character === "'") return character === quote ? `\\${quote}` : character;
    if (LETTERS.has(character)) return `\\${LETTERS.get(character)}`;
    if (character < '\x80') return `\\x${hex(character, 2)}`;
    return character.length === 1 ? `\\u${hex(character, 4)}` : `\\U${hex(character, 8)}`;
  });
}

export function escapeHtml(text: string): string {
  return text.replace(/["'&<>]|\p{Cc}/gu, (character) => ENTITIES.get(character) ?? character);
}

export function escapeJs(text: string): string {
  return text.replace(IN_JS, (character) =>
    '"\'\\'.includes(character) ? `\\${character}` : `\\u${hex(character, 4).toUpperCase()}`,
  );
}

export function escapeQuery(text: string): string {
  return encodeURIComponent(text.toWellFormed())
    .replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`)
    .replaceAll('%20', '+');
}
