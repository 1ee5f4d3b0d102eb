// One hand-in out of all that a student sent.
import { grouped, InputError, withoutSpaces } from "../../../grader/base";
import {
  addOtherFiles,
  emptyHandIn,
  copiesIn,
  isMarkup,
  filesFor,
  handInFrom,
  isStarter,
  placeLooseHelpers,
  requiredFiles,
} from "../../../grader";
import type { Assignment, Contents, OpenHandIn, SourceFile } from "../../../grader";
import { contentsOfParts } from "../../../grader/node";
import type { Sending, Upload } from "./upload";

const NAME = "The hand-in";

/** A sending as it was read. One that could not be read is empty, and has the reason. */
interface Layer extends OpenHandIn {
  name: string;
  time?: string;
  failure?: InputError;
}

async function contentsOf(sendings: Sending[]): Promise<Contents> {
  const contents = await contentsOfParts(
    sendings.flatMap(({ parts }) => parts),
    NAME,
  );
  return {
    ...contents,
    obstacles: [...sendings.flatMap(({ obstacles }) => obstacles), ...contents.obstacles],
  };
}

/** The assignments that a student has worked on. */
export async function workedOn(
  { sendings }: Upload,
  assignments: Assignment[],
): Promise<Assignment[]> {
  const copies = await contentsOf(sendings).then(
    (contents) => copiesIn(contents, assignments),
    () => [],
  );
  // Every web page has an index.html, which alone says nothing of whose it is.
  const telling = copies.filter(({ matches }) => ![...matches.keys()].every(isMarkup));
  return assignments.filter((assignment) =>
    telling.some((copy) => copy.assignment === assignment && copy.touched > 0),
  );
}

async function layerOf(sending: Sending, assignment: Assignment): Promise<Layer> {
  const layer = { ...emptyHandIn(assignment), name: sending.name, time: sending.time };
  try {
    const contents = await contentsOf([sending]);
    if (contents.obstacles.length > 0 || copiesIn(contents, [assignment]).length > 0)
      return { ...layer, ...handInFrom(contents, NAME, [assignment]) };
    addOtherFiles(layer, filesFor(contents, assignment), "");
    return layer;
  } catch (error) {
    if (error instanceof InputError) return { ...layer, failure: error };
    throw error;
  }
}

async function layersOf({ sendings }: Upload, assignment: Assignment): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const sending of sendings) layers.push(await layerOf(sending, assignment));
  return layers;
}

export function lackingFiles({ files, assignment }: OpenHandIn): string[] {
  return requiredFiles(assignment).filter((name) => files.every((file) => file.name !== name));
}

/** The latest version of each file counts, but the untouched starter never replaces work. */
function merged(layers: Layer[], assignment: Assignment): OpenHandIn {
  const handIn = emptyHandIn(assignment);
  const versions = grouped(
    layers.flatMap((layer) => layer.files.map((file) => ({ file, layer }))),
    ({ file }) => file.name,
  );
  const taken = new Map<Layer, string[]>();
  const passedOver = new Set<Layer>();
  for (const [name, all] of versions) {
    const { file, layer } = all.find((version) => !isStarter(version.file, assignment)) ?? all[0];
    handIn.files.push(file);
    if (name in layer.guessedEncodings)
      handIn.guessedEncodings[name] = layer.guessedEncodings[name];
    taken.set(layer, [...(taken.get(layer) ?? []), name]);
    for (const other of all)
      if (withoutSpaces(other.file.text) !== withoutSpaces(file.text)) passedOver.add(other.layer);
  }
  for (const layer of taken.keys()) handIn.notes.push(...layer.notes);
  placeLooseHelpers(handIn);
  handIn.tooLarge = layers
    .flatMap(({ tooLarge }) => tooLarge)
    .filter((name) => !versions.has(name));
  if (passedOver.size > 0)
    handIn.notes.push({
      kind: "several-uploads",
      taken: layers
        .filter((layer) => taken.has(layer))
        .map((layer) => ({ upload: layer.name, files: taken.get(layer) ?? [] })),
      others: [...passedOver].map(({ name }) => name),
    });
  for (const { name, time, failure } of layers) {
    const upload = time ? name : `the upload ${name}`;
    if (failure) handIn.notes.push({ kind: "skipped", problem: `${upload}. ${failure.message}` });
  }
  return handIn;
}

/** @throws InputError if it cannot be graded */
export async function handInOf(upload: Upload, assignment: Assignment): Promise<OpenHandIn> {
  const asOne = async (): Promise<OpenHandIn> =>
    handInFrom(await contentsOf(upload.sendings), NAME, [assignment]);
  if (upload.sendings.length === 1) return asOne();
  const layers = await layersOf(upload, assignment);
  const handIn = merged(layers, assignment);
  const lacking = lackingFiles(handIn);
  // What is lacking may be in the upload that could not be read.
  const failure = layers.find((layer) => layer.failure)?.failure;
  if (lacking.length > 0 && failure) throw failure;
  return lacking.length === requiredFiles(assignment).length ? asOne() : handIn;
}

/** Of an upload with none of the required files: the rest, such as a review. Undefined if any of it cannot be read. */
export async function otherFilesOf(
  upload: Upload,
  assignment: Assignment,
): Promise<OpenHandIn | undefined> {
  const layers = await layersOf(upload, assignment);
  return layers.some(({ failure }) => failure) ? undefined : merged(layers, assignment);
}

/** A resend may hold only what the student changed. Then the rest comes from the hand-in of an earlier run. */
export function withEarlierFiles(handIn: OpenHandIn, earlier: SourceFile[]): OpenHandIn {
  const { assignment } = handIn;
  const isWork = (file: SourceFile): boolean => !isStarter(file, assignment);
  const taken = earlier.filter((file) => {
    const resent = handIn.files.find(({ name }) => name === file.name);
    return !resent || (isWork(file) && !isWork(resent));
  });
  const isNeeded = (file: SourceFile): boolean =>
    file.name in assignment.files || (assignment.documents.includes(file.name) && isWork(file));
  if (!taken.some(isNeeded)) return handIn;
  const names = taken.map(({ name }) => name);
  return {
    ...handIn,
    files: [...handIn.files.filter(({ name }) => !names.includes(name)), ...taken],
    notes: [...handIn.notes, { kind: "from-earlier-hand-in", files: names }],
  };
}
