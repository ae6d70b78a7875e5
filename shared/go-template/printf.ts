import type { Format } from './format.ts';
import type { Meter } from './limits.ts';
import { derived, plain, type Text, TextBuilder } from './text.ts';
import { deref, type List } from './values.ts';
import { writeTyped, writeValue } from './verbs.ts';

// Flags, width, precision and verb; `[n]` may come before each of the last three.
const DIRECTIVE =
  /%([-+# 0]*)(?:\[(\d+)\](?=\*))?(\*|\d+)?(?:(\.)(?:\[(\d+)\](?=\*))?(\*|\d*))?(?:\[(\d+)\])?([^])?/gu;
const WIDEST = 1e6;

export function printf(format: Text, args: List, meter: Meter): Text {
  const source = plain(format);
  const printer = new Printer(args, meter);
  let at = 0;
  for (const directive of source.matchAll(DIRECTIVE)) {
    printer.result.add(source.slice(at, directive.index));
    printer.write(directive);
    at = directive.index + directive[0].length;
  }
  meter.spendOnText(source.length);
  printer.result.add(source.slice(at));
  printer.writeUnused();
  const result = printer.result.build();
  // Data in the format decides how all the rest is laid out.
  return typeof format === 'string' ? result : derived(plain(result), format);
}

class Printer {
  readonly result: TextBuilder;
  readonly #args: List;
  #next = 0;
  #reordered = false;
  #badIndex = false;

  constructor(args: List, meter: Meter) {
    this.#args = args;
    this.result = new TextBuilder(meter);
  }

  write([
    ,
    flags = '',
    widthAt,
    widthText,
    dot,
    precisionAt,
    precisionText,
    at,
    verb,
  ]: RegExpExecArray): void {
    this.#badIndex = false;
    const width = this.#size(widthText, widthAt, 'WIDTH');
    const precision = dot ? this.#size(precisionText || '0', precisionAt, 'PREC') : undefined;
    this.#moveTo(at);
    if (verb === undefined) this.result.add('%!(NOVERB)');
    else if (verb === '%') this.result.add('%');
    else if (this.#badIndex) this.result.add(`%!${verb}(BADINDEX)`);
    else if (this.#next >= this.#args.length) this.result.add(`%!${verb}(MISSING)`);
    else {
      const allFlags = [...new Set(flags)].join('') + (width !== undefined && width < 0 ? '-' : '');
      const format: Format = {
        verb,
        width: Math.abs(width ?? 0),
        precision,
        ...(verb === 'v'
          ? { flags: allFlags.replace(/[+#]/g, ''), valueFlags: allFlags }
          : { flags: allFlags }),
      };
      writeValue(this.result, this.#args[this.#next++], format);
    }
  }

  writeUnused(): void {
    if (this.#reordered || this.#next >= this.#args.length) return;
    this.#args.slice(this.#next).forEach((value, index) => {
      writeTyped(this.result.add(index === 0 ? '%!(EXTRA ' : ', '), value);
    });
    this.result.add(')');
  }

  #moveTo(index: string | undefined): void {
    if (index === undefined) return;
    this.#reordered = true;
    if (Number(index) >= 1 && Number(index) <= this.#args.length) this.#next = Number(index) - 1;
    else this.#badIndex = true;
  }

  #size(text: string | undefined, index: string | undefined, name: 'WIDTH' | 'PREC'): number | undefined {
    if (text === undefined) return undefined;
    this.#moveTo(index);
    const size = text === '*' ? deref(this.#args[this.#next++]) : Number(text);
    if (typeof size === 'number' && size <= WIDEST && size >= (name === 'WIDTH' ? -WIDEST : 0)) return size;
    this.result.add(`%!(BAD${name})`);
    return undefined;
  }
}
