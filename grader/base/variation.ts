// What spec/<assignment>/vary.ts exports, so that `vary` can change the assignment from year to year.

/** A whole number, or a list of them. */
export type ParameterValue = number | number[];

export interface Parameter {
  /** What it means, in a few words. */
  about: string;
  /** The range of the number, or of each number of a list. Both ends are allowed. */
  low: number;
  high: number;
  /** How many numbers a list has. Without it, the value is one number. */
  count?: number;
}

export interface Variation<Values = Record<string, ParameterValue>> {
  parameters: Record<keyof Values, Parameter>;
  /** Says why values that are each in range make no sense together, if they do not. */
  problemWith?(values: Values): string | undefined;
  /**
   * For each file, by its path in the course, the pieces of text that show these values.
   * Any values give the same files and as many pieces. A piece that stands twice is listed twice.
   */
  passages(values: Values): Record<string, string[]>;
}
