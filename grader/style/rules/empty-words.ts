// Tells words that say something from those that only fill a comment, or only spell a number.

const FILLERS = new Set(
  "a an the this that it its is are was of to does do stuff something thing things here method function constructor comment param parameter argument variable value returns return what".split(
    " ",
  ),
);

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand and".split(
    " ",
  );
const NUMBER_FILLERS = [
  "num",
  "number",
  "const",
  "constant",
  "value",
  "val",
  "int",
  "magic",
  "the",
  "n",
];

/** "maxX" and "MAX_X" both give "max" and "x". */
function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .toLowerCase()
      .match(/\p{L}+|\p{N}+/gu) ?? []
  );
}

/** Whether a text has nothing but filler and the given name: "This is a method", or "the x" for x. */
export function isFiller(text: string, name: string = ""): boolean {
  return wordsOf(text).every((word) => FILLERS.has(word) || word === name.toLowerCase());
}

/** FORTY, NUM_10 and the like. */
export function spellsANumber(name: string): boolean {
  const words = wordsOf(name);
  const isNumber = (word: string): boolean => NUMBER_WORDS.includes(word) || /^\d+$/.test(word);
  return (
    words.some(isNumber) && words.every((word) => isNumber(word) || NUMBER_FILLERS.includes(word))
  );
}
