import { GAME_FEED, informerOf } from './space/feeds.ts';

export default informerOf(GAME_FEED, 'game-space-informer-1');
