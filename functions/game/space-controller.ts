import { scheduled } from '../../shared/functions/function.ts';
import { cursorRight } from './space/cursor.ts';
import { poll } from './space/poll.ts';
import { pollInterval, pollSettings } from './space/settings.ts';
import { recordSighting, sightingRight } from './space/sightings.ts';

const name = 'game-space-controller';
const cursor = 'space-cursor';

export default scheduled({
  name,
  description: 'Polls the external Games of all namespaces, and handles each change once.',
  rights: [cursorRight(cursor), sightingRight],
  settings: pollSettings,
  every: pollInterval,

  run: (context) =>
    poll(context, {
      collection: 'space-games',
      cursor,
      handle: (change) => recordSighting(context, name, cursor, change),
    }),
});
