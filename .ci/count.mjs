// Usage: node count.mjs TAP_FILE TAP_EXIT_CODE PASSED FAILED. Adds the tests in a TAP file to those counts.
import { readFileSync } from 'node:fs';
import { Parser } from 'tap-parser';

const [file, exitCode, passed, failed] = process.argv.slice(2);
const counts = { passed: Number(passed), failed: Number(failed), skipped: 0 };

/** A test that holds others counts only if it fails when none of them did, as a file that crashes does. */
function count(events) {
  let inner;
  for (const [type, value] of events) {
    if (type === 'child') inner = value;
    if (type !== 'assert') continue;
    if (value.skip || value.todo) skip(value);
    else if (inner) countTest(value.ok, inner);
    inner = undefined;
  }
}

function skip({ name, skip, todo }) {
  counts.skipped++;
  console.log(`Skipped: ${name} (${skip || todo})`);
}

function countTest(ok, events) {
  const before = { ...counts };
  count(events);
  if (!ok && counts.failed === before.failed) counts.failed++;
  if (ok && counts.passed === before.passed && counts.skipped === before.skipped) counts.passed++;
}

count(Parser.parse(readFileSync(file, 'utf8')));
if (exitCode !== '0' && counts.failed === Number(failed)) counts.failed++;
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
