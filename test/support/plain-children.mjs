// tap puts its loaders into every process that a test starts. A user's have none, they double the cost of a start,
// and TypeScript's compiler does not run under them.
import onSpawn from 'process-on-spawn';

onSpawn.removeAllListeners();
delete process.env.NODE_OPTIONS;

// Stripping types moves no line, and the maps of the libraries take a second to parse.
process.setSourceMapsEnabled(false);
