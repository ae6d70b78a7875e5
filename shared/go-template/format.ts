/** One directive of printf, such as `%-8.3s`. */
export interface Format {
  readonly verb: string;
  readonly flags: string;
  /** The flags of `%v`, where `+` names fields and `#` quotes strings. */
  readonly valueFlags?: string;
  readonly width: number;
  readonly precision: number | undefined;
}

export const DEFAULT_FORMAT: Format = { verb: 'v', flags: '', width: 0, precision: undefined };
