import { fileURLToPath } from 'node:url';
import { startScript } from '../../../support/cli.ts';
import { eventually } from '../../../support/stack.ts';

const KNOP = fileURLToPath(new URL('../../../../cli/knop.ts', import.meta.url));

/** A function in a process of its own, as Knative would start it. It ends with the test. */
export async function knopServe(t, stack, name) {
  const { child, output, ended } = startScript(KNOP, ['serve', name], {
    env: { ...stack.envOf(name), PORT: '0' },
  });
  t.teardown(async () => void (child.kill() && (await ended)));
  const [, url] = await eventually('it serves', () => /"url":"([^"]+)"/.exec(output.stdout + output.stderr));
  return {
    metrics: async () => (await fetch(`${url}/metrics`)).text(),
    async post(data) {
      const event = {
        specversion: '1.0',
        id: '1',
        source: '/test',
        type: 'dev.knative.apiserver.resource.update',
        data,
      };
      const headers = { 'content-type': 'application/cloudevents+json' };
      const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(event) });
      await response.text();
      return response.status;
    },
  };
}
