import { loadFunctions } from '../../shared/functions/operator.ts';
import type { Operator } from '../../shared/functions/operator.ts';
import { runtimeSettings } from '../../shared/functions/settings.ts';
import type { Setting, Settings } from '../../shared/functions/settings.ts';
import { byText } from '../../shared/kinds/object.ts';
import { processSettings } from '../../shared/server/process.ts';
import { code, page, table } from './markdown.ts';
import { SETTINGS_SECRET } from './site.ts';

const INTRODUCTION = `A setting is an environment variable; an empty one counts as unset. Give it with \`--set NAME=VALUE\` to
\`knop manifests\` or \`knop dev\`, which pass it to the functions that read it.

A **secret** setting is never written into a manifest. Functions read it when they start, from the key of that name in
the Secret \`${SETTINGS_SECRET}\`, in knop's namespace. So they do with a **required** setting that \`--set\` did not give, which
is how the manifests under \`knative/\` get theirs.`;

const HEADER = ['Setting', 'Default', 'Meaning'];

export async function settingsPage(operators: Operator[]): Promise<string> {
  return page(
    '# Settings',
    INTRODUCTION,
    '## Every function',
    table(HEADER, rowsOf(runtimeSettings)),
    '## `knop serve`',
    table(HEADER, rowsOf(processSettings)),
    ...(await Promise.all(operators.map(section))).flat(),
  );
}

async function section(operator: Operator): Promise<string[]> {
  const uses = (await loadFunctions(operator)).flatMap(({ name, settings = {} }) =>
    rowsOf(settings).map((row) => ({ name, row })),
  );
  const rows = [...Map.groupBy(uses, ({ row }) => row.join())]
    .sort(([a], [b]) => byText(a, b))
    .map(([, same]) => [...(same[0]?.row ?? []), same.map(({ name }) => code(name)).join(', ')]);
  return rows.length === 0 ? [] : [`## ${operator.name}`, table([...HEADER, 'Read by'], rows)];
}

function rowsOf(settings: Settings): string[][] {
  return Object.entries(settings).map(([name, declared]) => [
    code(name),
    defaultText(declared),
    declared.description,
  ]);
}

function defaultText({ default: value, required, secret }: Setting): string {
  return [value && code(value), required && 'required', secret && 'secret'].filter(Boolean).join(', ');
}
