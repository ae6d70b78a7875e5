import { POD_FEED, pollerOf } from './space/feeds.ts';

export default pollerOf(POD_FEED, 'game-pods-poller');
