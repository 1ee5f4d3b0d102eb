// What an instructor can say of a program, in assignment.json, and of one run, in its own file.
import * as v from "valibot";
import { fields, numberFrom, text } from "../base/settings-file";
import { INPUT_WAYS } from "./protocol";

const yesOrNo = v.optional(v.boolean("true or false"));

const forgiveSchema = fields({
  case: yesOrNo,
  spacing: yesOrNo,
  /** By how much a number may be off. */
  numbers: v.optional(numberFrom(0, 1e9)),
});

export type Forgiven = v.InferOutput<typeof forgiveSchema>;

const A_PROGRAM = 'a .js or .ts file of the starter, such as "main.js"';

export const PROGRAM_FIELDS = {
  /** The file that each run starts. */
  program: v.optional(
    v.pipe(
      v.string(A_PROGRAM),
      v.regex(/\.[cm]?[jt]s$/, A_PROGRAM),
      v.transform((file) => file.replaceAll("\\", "/").replace(/^\.\//, "")),
    ),
  ),
  forgive: v.optional(forgiveSchema),
  /** How the solution gets its input, where that changes what it prints. */
  input: v.optional(v.picklist(INPUT_WAYS, '"typed" or "piped"')),
};

const A_STATUS = "a whole number from 0 to 255";

export const runSchema = fields({
  title: v.optional(text),
  args: v.optional(v.array(text, "a list of texts in double quotes"), []),
  exit: v.optional(v.pipe(numberFrom(0, 255), v.integer(A_STATUS)), 0),
  /** Whether the program should still be asking when the input ends. */
  waits: yesOrNo,
});
