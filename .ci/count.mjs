// Usage: node count.mjs TAP_FILE TAP_EXIT_CODE PASSED FAILED.
// Adds the tests in a TAP file to those counts, and names the skipped and the failed.
import { readFileSync } from 'node:fs';
import { Parser } from 'tap-parser';
import { stringify } from 'yaml';

const [file, exitCode, passed, failed] = process.argv.slice(2);
const counts = { passed: Number(passed), failed: Number(failed), skipped: 0 };

function count(events) {
  let inner;
  for (const [type, value] of events) {
    if (type === 'child') inner = value;
    if (type !== 'assert') continue;
    if (value.skip || value.todo) skip(value);
    else if (inner) countTest(value, inner);
    else if (!value.ok) show(value);
    inner = undefined;
  }
}

/** A test that holds others counts only if it fails when none of them did, as a file that crashes does. */
function countTest(test, events) {
  const before = { ...counts };
  count(events);
  if (!test.ok && counts.failed === before.failed) {
    counts.failed++;
    show(test);
  }
  if (test.ok && counts.passed === before.passed && counts.skipped === before.skipped) counts.passed++;
}

function skip({ fullname, skip, todo }) {
  counts.skipped++;
  console.log(`Skipped: ${fullname} (${skip || todo})`);
}

function show({ fullname, diag }) {
  console.log(`Failed: ${fullname}`);
  if (diag) console.log(stringify({ ...diag, env: undefined, source: undefined }).replace(/^/gm, '  '));
}

count(Parser.parse(readFileSync(file, 'utf8')));
if (exitCode !== '0' && counts.failed === Number(failed)) counts.failed++;
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
