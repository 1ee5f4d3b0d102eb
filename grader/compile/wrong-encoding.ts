import { InputError } from "../base/errors";
import { isGrammarError } from "../result";
import type { StageResults } from "../score/score";

const WESTERN = "Windows-1252";

/** Any letter beyond ASCII, but not the curly quotes, dashes and spaces that students really do paste into code. */
const FOREIGN_LETTER = /[^\0-\x7f‘’“”–—\u00a0]/;

/** Western words have an accent or two among plain letters. Another script, read as Western, is a run of signs. */
const GARBLED = /[^\0-\x7f]{3}|(?!\p{L}{2})[^\0-\x7f]{2}|[^\0-\x7f\p{L}‘’“”–—…°€£\u00a0][\w\\`]/u;

function resend(file: string, encoding: string, trouble: string): InputError {
  return new InputError(
    `${file} is not UTF-8. Read as ${encoding}, ${trouble}, so it is probably in another encoding, such as Shift-JIS. Save it as UTF-8 and resend it.`,
  );
}

/** A wrong guess at an encoding can turn half a letter into a backslash or a stray sign. That must not cost the student. */
export function assertEncodingCostNothing({
  handIn,
  translation,
  compileErrors,
  record,
}: StageResults): void {
  const { guessedEncodings = {} } = handIn;
  const isGuessed = (file: string): boolean => Object.hasOwn(guessedEncodings, file);
  const suspect = compileErrors.find(
    (error) => isGuessed(error.file) && isGrammarError(error) && FOREIGN_LETTER.test(error.source),
  );
  if (suspect)
    throw resend(
      suspect.file,
      guessedEncodings[suspect.file],
      `its line ${suspect.line} does not compile`,
    );
  if (record.verdicts.every(({ passed }) => passed)) return;
  // Translated code has no comments, in which a wrong letter does no harm.
  const garbled = translation.modules.find(
    ({ name, code }) => guessedEncodings[name] === WESTERN && GARBLED.test(code),
  );
  if (garbled)
    throw resend(garbled.name, WESTERN, "some of its text is garbled and some checks fail");
}
