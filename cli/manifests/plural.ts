import type { Resource } from '../../shared/kinds/kind.ts';

/** How an ApiServerSource gets from a kind to its resource: it never asks the API server. */
export function guessedPlural(kind: string): string {
  const singular = kind.toLowerCase();
  if (singular.endsWith('endpoints')) return singular;
  if (singular.endsWith('s')) return `${singular}es`;
  return singular.endsWith('y') ? `${singular.slice(0, -1)}ies` : `${singular}s`;
}

/** A spelling of the kind from which the guess is right, such as `ServicePrefixe`. Some kinds have none. */
export function guessableSpelling({ kind, plural }: Resource): string | undefined {
  const spellings = [kind, `${kind}e`, plural.slice(0, -1), plural.slice(0, -2), plural];
  return spellings.find((spelling) => guessedPlural(spelling) === plural);
}
