/** Every label must match; `true` asks only that the label is present. */
export type LabelSelector = Record<string, string | true>;

const LABEL_VALUE = /^([A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?)?$/;

export function isLabelValue(text: string): boolean {
  return LABEL_VALUE.test(text);
}

export function matchesLabels(selector: LabelSelector = {}, labels: Record<string, string> = {}): boolean {
  return Object.entries(selector).every(
    ([key, value]) => Object.hasOwn(labels, key) && (value === true || labels[key] === value),
  );
}

export function selectorText(selector: LabelSelector = {}): string {
  return Object.entries(selector)
    .map(([key, value]) => (value === true ? key : `${key}=${value}`))
    .sort()
    .join(',');
}
