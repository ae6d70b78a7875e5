import { GAME_FEED, pollerOf } from './space/feeds.ts';

export default pollerOf(GAME_FEED, 'game-games-poller');
