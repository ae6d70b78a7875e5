/** Control characters, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** One line that cannot move the cursor, change colours or pose as another line. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(lines: string[], stream: NodeJS.WritableStream = process.stdout): void {
  stream.write(lines.map((line) => `${safe(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2).split('\n'));
}

export function warn(warnings: string[]): void {
  print(
    warnings.map((warning) => `Warning: ${warning}`),
    process.stderr,
  );
}
