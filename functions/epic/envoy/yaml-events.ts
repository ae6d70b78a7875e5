import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { RenderFault } from './render-fault.ts';

/** Marks where a value goes. YAML itself may not hold this character. */
export const HOLE = '\0';

// No escape sequence, number or keyword of YAML has a q, so it cannot complete one by chance.
const STAND_IN = 'q';
// Each of these starts a few nodes at most, and the nodes are what take memory.
const INDICATOR = /[-,:?[{]/g;
const MOST_INDICATORS = 200_000;

export function faultAt(text: string, offset: number, cause: string): RenderFault {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const number = countOf(/\n/g, text.slice(0, start)) + 1;
  // Values are hidden, since a header's may be a secret.
  const [line = ''] = text.slice(start, start + 300).split('\n');
  const shown = JSON.stringify(line.trim().slice(0, 80).replaceAll(HOLE, '...'));
  return new RenderFault('template', `${cause}, at line ${number} of the rendered text: ${shown}`);
}

function countOf(pattern: RegExp, text: string): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function parse(yaml: string): Event[] | YAMLException {
  try {
    return parseEvents(yaml, {});
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

/** Parses rendered text with a harmless letter in each hole. */
export function eventsOf(text: string): Event[] {
  if (text.length > MOST_INDICATORS && countOf(INDICATOR, text) > MOST_INDICATORS) {
    const size = `at least ${text.length} bytes, with more than ${MOST_INDICATORS} keys and items`;
    throw new RenderFault('size', `the rendered text is too large: ${size}`);
  }
  const source = text.replaceAll(HOLE, STAND_IN);
  let events = parse(source);
  // marin3r's parser lets a closing bracket line up with its key. Moving it up a line keeps every offset.
  if (events instanceof YAMLException && events.reason === 'deficient indentation') {
    events = parse(source.replace(/(?<=^|\n)([^#\n]*)\n(?= *[\]}])/g, '$1 '));
  }
  if (Array.isArray(events)) return events;
  throw faultAt(text, events.mark?.position ?? 0, `the result is not valid YAML: ${events.reason}`);
}
