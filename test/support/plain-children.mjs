// tap puts its loaders into every process that a test starts. A user's have none, they double the cost of a start,
// and TypeScript's compiler does not run under them.
import { removeAllListeners } from 'process-on-spawn';

removeAllListeners();
delete process.env.NODE_OPTIONS;
