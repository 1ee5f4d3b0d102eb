// Comparing the ways in which different systems write one person.
import { oneLine } from "../../grader/base";

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ...{ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ŧ: "t", ŋ: "n", ə: "e" },
  ...{ ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" },
};

/** Only the letters and digits, without accents or capitals. */
export function lettersOf(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Whether a text, such as "nguyenmai", holds every word of a name or a search, such as "Nguyen, Mai". */
export function holdsEveryWord(text: string, words: string): boolean {
  return words.split(/[\s,]+/).every((word) => lettersOf(text).includes(lettersOf(word)));
}

/** The same for "Nguyen, Mai" and "Mai Nguyen", but not for the groups "C#" and "C++". */
export function nameKey(name: string): string {
  const words = name
    .split(/[\s,]+/)
    .map(lettersOf)
    .filter(Boolean);
  return words.sort().join(" ") + name.replace(/[^\p{S}#&%*!?]|[´`]/gu, "");
}

export function who({ id, name }: { id: string; name: string }): string {
  return oneLine(name && name !== id ? `${name} (${id})` : id);
}
