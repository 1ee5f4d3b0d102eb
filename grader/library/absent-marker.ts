/** Ends the error that an absent module throws. Errors leave the sandbox as text, so both sides need the same words. */
export const ABSENT_MARKER = " is not available here";
