// The kinds of value in a game file. The reader, the validation and the forms all work from these.
import type { Point } from "./game";

export interface Field<Value = unknown> {
  kind:
    | "text"
    | "id"
    | "number"
    | "numbers"
    | "choice"
    | "reference"
    | "references"
    | "path"
    | "image"
    | "sound";
  /** What a new one starts as, and what an optional one is when it is left out. */
  initial: Value;
  unit?: string;
  min?: number;
  max?: number;
  isWhole?: boolean;
  isOptional?: boolean;
  /** How many numbers a list must have. */
  count?: number;
  choices?: readonly string[];
  refersTo?: "prototypes" | "levels";
}

type Limits = Pick<Field, "min" | "max" | "isWhole" | "isOptional">;

const LARGEST = 1e9;

/** A number of some unit, which is 0 or more unless the limits say otherwise. */
export function numberField(unit: string, initial: number, limits: Limits = {}): Field<number> {
  return { kind: "number", unit, initial, min: 0, max: LARGEST, ...limits };
}

/** A number that may be negative. */
export function signedField(unit: string, initial: number, limits: Limits = {}): Field<number> {
  return numberField(unit, initial, { min: -LARGEST, ...limits });
}

export function numbersField(unit: string, initial: number[], count?: number): Field<number[]> {
  return { kind: "numbers", unit, initial, count };
}

export function choiceField<Choice extends string>(
  choices: readonly Choice[],
  initial: Choice,
  isOptional?: boolean,
): Field<Choice> {
  return { kind: "choice", choices, initial, isOptional };
}

export function prototypeField(): Field<string> {
  return { kind: "reference", refersTo: "prototypes", initial: "" };
}

export function pathField(): Field<Point[]> {
  return { kind: "path", unit: "pixels", initial: [], isOptional: true };
}
