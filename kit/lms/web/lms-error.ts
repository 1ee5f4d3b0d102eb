import { InputError } from "../../../grader/base";

/**
 * - "refused": the LMS said no to this one request, and others may still work.
 * - "unsure": the reply was lost, so the LMS may or may not have acted.
 * - "stopped": nothing more can work until the instructor has done something.
 */
export type Trouble = "refused" | "unsure" | "stopped";

export class LmsError extends InputError {
  public constructor(
    public readonly kind: Trouble,
    message: string,
  ) {
    super(message);
  }
}

export function isTrouble(error: unknown, kind: Trouble): error is LmsError {
  return error instanceof LmsError && error.kind === kind;
}
