// CEL for matchConditions, so that other programs' updates never wait for a function.

/** For an optional path, such as `?spec`. Only an update has both objects. */
export function differs(path: string): string {
  return `object.${path} != oldObject.${path}`;
}

/** Every create and delete, and the updates for which one of these holds. */
export function updatesOnlyIf(...tests: string[]): Record<string, string> {
  return { 'relevant-update': ["request.operation != 'UPDATE'", ...tests].join(' || ') };
}
