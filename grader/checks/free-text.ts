// Reads the numbers in a student's own words as a person would, whatever the spacing, script or decimal mark.

export interface Figure {
  /** As it is written. */
  text: string;
  /** Every number that it could mean: "1,370" is 1370 to some readers and 1.37 to others. */
  values: number[];
  /** The text between it and the figures beside it, or the ends. */
  before: string;
  after: string;
}

/** Where the ten digits begin in scripts that have their own: Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

const GROUPED = String.raw`[1-9]\d{0,2}(?:[,.'’ ]\d{3})+(?!\d)(?:[.,]\d+)?`;
const PLAIN = String.raw`\d+(?:[.,]\d+)?|(?<![\p{L}\d])\.\d+`;
const NUMBER = new RegExp(String.raw`(?:(?<![\p{L}\d-])[-−](?=\d))?(?:${GROUPED}|${PLAIN})`, "gu");

function withPlainDigits(text: string): string {
  return text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) as number;
    const zero = ZEROS.find((first) => code >= first && code < first + 10);
    return zero === undefined ? digit : String(code - zero);
  });
}

function valuesOf(written: string): number[] {
  const text = written.replace("−", "-");
  const readings = [
    text.replace(",", "."),
    text.replace(/[,'’ ](?=\d{3}(?!\d))/g, ""),
    text.replace(/[.'’ ](?=\d{3}(?!\d))/g, "").replace(",", "."),
    // "3 120" and "7,120" may also be two numbers of a list.
    ...text.split(/[ ,]/),
  ];
  return [...new Set(readings.map(Number).filter(Number.isFinite))];
}

export function figuresIn(words: string): Figure[] {
  const text = withPlainDigits(words);
  const found = [...text.matchAll(NUMBER)].map(({ 0: written, index }) => ({
    written,
    start: index,
    end: index + written.length,
  }));
  return found.map(({ written, start, end }, index) => ({
    text: written,
    values: valuesOf(written),
    before: text.slice(found[index - 1]?.end ?? 0, start),
    after: text.slice(end, found[index + 1]?.start),
  }));
}

/** The words of a text, in small letters and without accents. */
export function wordsIn(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}
