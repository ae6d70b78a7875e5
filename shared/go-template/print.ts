import { DEFAULT_FORMAT } from './format.ts';
import type { Meter } from './limits.ts';
import { type Text, TextBuilder } from './text.ts';
import { deref, isText, type List, type Value } from './values.ts';
import { writeValue } from './verbs.ts';

/** What an action prints for a value. */
export function display(value: Value, meter: Meter): Text {
  const target = deref(value);
  if (isText(target)) return target;
  if (typeof target === 'number') return String(target);
  return target === undefined ? '' : print([target], meter);
}

export function print(args: List, meter: Meter): Text {
  const result = new TextBuilder(meter);
  args.forEach((value, index) => {
    if (index > 0 && !isText(deref(value)) && !isText(deref(args[index - 1]))) result.add(' ');
    writeValue(result, value, DEFAULT_FORMAT);
  });
  return result.build();
}

export function println(args: List, meter: Meter): Text {
  const result = new TextBuilder(meter);
  args.forEach((value, index) => writeValue(index > 0 ? result.add(' ') : result, value, DEFAULT_FORMAT));
  return result.add('\n').build();
}
