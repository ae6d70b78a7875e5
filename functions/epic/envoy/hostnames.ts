import { isIP } from 'node:net';

const LABEL = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/;

/** A lower-case DNS name, perhaps after `*.`. */
export function isHostname(name: string): boolean {
  const labels = name.replace(/^\*\./, '').split('.');
  return name.length <= 253 && isIP(name) === 0 && labels.every((label) => LABEL.test(label));
}

const covers = (pattern: string, name: string): boolean =>
  pattern === name || (pattern.startsWith('*.') && name.endsWith(pattern.slice(1)));

/** The names that both a listener and a route accept. */
export function sharedHostnames(listener: string | undefined, route: readonly string[]): string[] {
  if (route.length === 0) return [listener || '*'];
  return route.filter(isHostname).flatMap((name) => {
    if (!listener || covers(listener, name)) return [name];
    return covers(name, listener) ? [listener] : [];
  });
}
