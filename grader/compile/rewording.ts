// The compiler errors that beginners meet most, in words that say what to do.
import { listed } from "../base/words";

/** What is known of an error beside its message and its line. */
interface Background {
  /** The last of the compiler's explanations under the message, if it gave any. */
  cause?: string;
  /** Where the error is at a name after a dot: the names that could stand there. */
  members: string[];
}

/** Gets the names that the compiler's message quotes, in order, then the message and the line itself. */
type Rewording = (
  quoted: string[],
  original: string,
  source: string,
  background: Background,
) => string | undefined;

const MAX_LISTED_MEMBERS = 15;

const JAVA_TYPES: Record<string, string> = {
  int: "number",
  double: "number",
  float: "number",
  long: "number",
  bool: "boolean",
  char: "string",
};

function javaDeclaration(source: string): string | undefined {
  const found = /\b(int|double|float|long|boolean|String|void)\s+(\w+)\s*([=;,)(])/.exec(source);
  if (!found) return undefined;
  const [, type, name, after] = found;
  const written = `${name}${after === "(" ? "(...)" : ""}: ${JAVA_TYPES[type] ?? type.toLowerCase()}`;
  return `In TypeScript the type comes after the name: write "${written}", not "${type} ${name}".`;
}

const unreadable: Rewording = (_quoted, _original, source) =>
  javaDeclaration(source) ??
  (/^(const|let|var|function)\b/.test(source)
    ? `Directly inside a class, fields and methods are written without "${source.split(/\W/)[0]}". If this line belongs in a method, check the braces above it.`
    : "The compiler lost its way here. Check that every { and ( above this line has exactly one partner.");

const unknownName: Rewording = ([name]) =>
  Object.hasOwn(JAVA_TYPES, name)
    ? `TypeScript has no type "${name}". Use "${JAVA_TYPES[name]}".`
    : `Nothing here is called "${name}". Check its spelling, and that it is declared or imported where this line can see it.`;

const notExported: Rewording = ([file, name]) =>
  `${file} does not export "${name}". Check the spelling, and that its declaration there begins with "export".`;
const nodeOnly: Rewording = ([name]) => `"${name}" belongs to Node, and cannot be used here.`;
const declaredTwice: Rewording = ([name]) =>
  `${name ? `"${name}"` : "This"} is declared twice. Keep one, or give the other a new name.`;
const notANumber: Rewording = () =>
  "Arithmetic needs numbers, and one side here is something else. If it is a method, did you leave out its ()? If you gave it a type, that is number, with a small n.";
const mayBeUndefined: Rewording = ([name]) =>
  `${name === "undefined" ? "This value" : `"${name}"`} may be undefined here. Test it with an if first, or give it a value from the start.`;

/** Whether a name is used on the object itself. Where the line is not known, that is the likelier case. */
function isOwn(name: string, source: string): boolean {
  return source === "" || source.includes(`this.${name}`);
}

const noSuchMember: Rewording = ([name, owner], _original, source, { members, cause }) => {
  if (cause?.startsWith("Property"))
    return `${owner} is one of several kinds, and not all of them have "${name}". Check the spelling, and first test with an if which kind this is.`;
  const missing = `${owner} has no field or method "${name}".`;
  if (isOwn(name, source))
    return `${missing} Check the spelling. A field must be declared at the top of its class before "this.${name}" can be used.`;
  return members.length > 0 && members.length <= MAX_LISTED_MEMBERS
    ? `${missing} It has ${listed(members)}.`
    : `${missing} Check the spelling.`;
};

/** What to add where one type does not fit another. */
function misfit(got: string, { cause = "" }: Background): string {
  const [, hidden] = /^Property '(.*?)' is private in/.exec(cause) ?? [];
  if (hidden)
    return ` Its "${hidden}" is private, and the interface offers that name to others. Make it public readonly, or rename it.`;
  if (cause.startsWith("Property")) return ` ${cause}`;
  const [, nothing] = /\| (null|undefined)$/.exec(got) ?? [];
  if (nothing) return ` Test first, with an if, that it is not ${nothing}.`;
  return got.includes("=>") ? " Did you leave out the () of a call?" : "";
}

const lacksMembers: Rewording = ([got, wanted], original) =>
  `This needs a value of type ${wanted}, and gets one of type ${got}, which lacks ${original.split(": ").at(-1)?.replace(/\.$/, "")}.${wanted.endsWith("[]") ? " For a list of one, put it in [ ]." : ""}`;

const REWORDINGS: Record<number, Rewording> = {
  1002: () => "A string opens on this line and never closes. Add the closing quote.",
  1003: () => "A name is missing here, such as after a dot.",
  1005: ([wanted], _original, source) =>
    javaDeclaration(source) ??
    (wanted === "}"
      ? "A { was opened and never closed. Look for the place where the indentation stops lining up."
      : `The compiler expected "${wanted}" here. Look for a missing or extra bracket, brace or comma, on this line or just above it.`),
  1068: unreadable,
  1109: () => "A value is missing here, such as after an operator or between two commas.",
  1127: () =>
    "This line has a character that is not part of TypeScript, often a curly quote pasted from a document. Type it again.",
  1128: unreadable,
  1248: () =>
    'A const cannot be written directly inside a class. Move it above the class, or write "private static readonly" instead of "const".',
  1434: unreadable,
  1440: unreadable,
  1442: unreadable,
  2300: declaredTwice,
  2304: unknownName,
  2305: notExported,
  2306: ([file]) => `${file} exports nothing. Begin its class or function with "export".`,
  2307: ([name]) =>
    name.startsWith(".")
      ? `The hand-in has no file "${name}". Check the spelling; files outside the hand-in cannot be imported.`
      : `"${name}" cannot be imported. For a file of your own, begin with "./", as in "./${name}". Other packages are not available.`,
  2322: ([got, wanted], _original, _source, background) =>
    `This needs a value of type ${wanted}, and gets one of type ${got}.${misfit(got, background)}`,
  2339: noSuchMember,
  2341: ([name, owner]) =>
    `"${name}" is private, so only code inside ${owner} may use it. Call one of its public methods instead.`,
  2345: ([got, wanted], _original, _source, background) =>
    `This argument must be of type ${wanted}, and is of type ${got}.${misfit(got, background)}`,
  2348: () => 'To make an object of a class, write "new" before the class\'s name.',
  2349: () =>
    "This is a value and not a function, so it cannot be called. To read it, leave out the (). To change it, set it with =.",
  2355: () => 'This promises a result, and never returns one. Add a "return".',
  2362: notANumber,
  2363: notANumber,
  2365: ([operator, left, right]) =>
    `"${operator}" cannot be used between a ${left} and a ${right}. If one of them is an object, which of its numbers do you mean? If it is a method, did you leave out its ()?`,
  2366: () =>
    'Some way through this code ends without a "return". What should the result be when none of the conditions is true?',
  2393: declaredTwice,
  2420: ([owner, wanted], _original, _source, background) =>
    `${owner} does not fit the interface ${wanted}.${misfit(owner, background)}`,
  2451: declaredTwice,
  2454: ([name]) =>
    `"${name}" may have no value yet on this line. Make sure that every branch above gives it one.`,
  2459: notExported,
  2532: mayBeUndefined,
  2540: ([name], _original, source) =>
    isOwn(name, source)
      ? `"${name}" is readonly, so only the constructor may set it.`
      : `"${name}" can be read here, and not set. Look for a method of that object which changes it, or make a new object with the new value.`,
  2551: ([name, owner, guess]) =>
    `${owner} has no "${name}". Did you mean "${guess}"? Capital letters matter.`,
  2552: ([name, guess]) =>
    `Nothing here is called "${name}". Did you mean "${guess}"? Capital letters matter.`,
  2554: (_quoted, original) =>
    `This call has the wrong number of arguments: ${original.toLowerCase()}`,
  2564: ([name]) =>
    `The field "${name}" never gets a first value. Set it in the constructor, or where it is declared.`,
  2576: ([name, , proper]) =>
    `"${name}" is static, so it belongs to the class and not to one object. Write "${proper}".`,
  2580: nodeOnly,
  2588: ([name]) =>
    `"${name}" is a const, so it cannot change. If it needs to, declare it with "let".`,
  2591: nodeOnly,
  2614: ([file, name]) =>
    `${file} exports "${name}" as its default. Remove the word "default" there.`,
  2662: ([name, proper]) => `"${name}" is static, so name its class too: "${proper}".`,
  2663: ([name]) => `"${name}" belongs to the object, so write "this.${name}".`,
  2739: lacksMembers,
  2740: lacksMembers,
  7006: ([name]) => `The parameter "${name}" needs a type, as in "${name}: number".`,
  7008: ([name]) => `The field "${name}" needs a type, as in "${name}: number".`,
  7053: ([, index]) =>
    index === "string"
      ? 'This could be any string, and the table has entries for only a few. Where the field or variable is declared, give it the type of those few, as in "size: Size".'
      : undefined,
  18047: ([name]) => `"${name}" may be null here. Test it with an if first.`,
  18048: mayBeUndefined,
};

/**
 * The compiler's own words stand wherever we have nothing better.
 * The second argument is its message, then its explanations.
 */
export function reworded(
  code: number,
  [original, ...causes]: string[],
  source: string,
  members: string[] = [],
): string {
  const background = { cause: causes.at(-1)?.trim(), members };
  const quoted = [...original.matchAll(/'([^']*)'/g)].map(([, name]) => name);
  try {
    return REWORDINGS[code]?.(quoted, original, source, background) ?? original;
  } catch {
    // The message did not quote the names that it usually does.
    return original;
  }
}
