import { InputError } from "../base/errors";
import type { HandIn } from "../intake/hand-in";
import type { CompileError } from "../result";

/** Any letter beyond ASCII, but not the curly quotes, dashes and spaces that students really do paste into code. */
const FOREIGN_LETTER = /[^\0-\x7f‘’“”–—\u00a0]/;

/** A wrong guess at an encoding can turn half a letter into a backslash or a stray sign. That must not cost the student. */
export function assertNotMisread({ guessedEncodings = {} }: HandIn, errors: CompileError[]): void {
  const suspect = errors.find(
    ({ file, code, source }) =>
      Object.hasOwn(guessedEncodings, file) && code < 2000 && FOREIGN_LETTER.test(source),
  );
  if (!suspect) return;
  const { file, line } = suspect;
  throw new InputError(
    `${file} is not UTF-8. Read as ${guessedEncodings[file]}, its line ${line} does not compile, so it is probably in another encoding, such as Shift-JIS. Save it as UTF-8 and resend it.`,
  );
}
