// The pictures and sounds that a student has added to their page. Grading never reads them.
import { isInside } from "../../../grader";
import type { CompiledHandIn, FoundFile, HandIn, SourceFile } from "../../../grader";

export function isMedia(file: string): boolean {
  return /\.(a?png|jpe?g|gif|webp|avif|svg|bmp|ico|mp3|wav|ogg|opus|m4a|aac|flac)$/i.test(file);
}

/** Those that a page may use, the likeliest first. A script may put a file's name together, so naming its folder counts too. */
export function usedMedia(files: string[], page: SourceFile[]): string[] {
  const written = page.map(({ name, text }) => (/\.md$/i.test(name) ? "" : text)).join("\n");
  const isWritten = (piece: string): boolean =>
    piece !== "" && (written.includes(piece) || written.includes(encodeURI(piece)));
  const media = files.filter(isMedia);
  const named = media.filter((file) => isWritten(file.replace(/^.*\//, "")));
  const inNamedFolder = media.filter((file) => isWritten(file.replace(/[^/]*$/, "")));
  return [...new Set([...named, ...inNamedFolder])];
}

/** Those in the folder that was graded, by their places in it. */
export function mediaOfHandIn(found: FoundFile[], { notes }: Pick<HandIn, "notes">): FoundFile[] {
  const { folder = "" } = notes.find((note) => note.kind === "in-folder") ?? {};
  return found
    .filter(({ path }) => isMedia(path) && isInside(path, folder))
    .map((file) => ({ ...file, path: file.path.slice(folder === "" ? 0 : folder.length + 1) }));
}

export function byPlace(files: Omit<FoundFile, "nesting">[]): CompiledHandIn["media"] {
  return Object.fromEntries(files.flatMap(({ path, bytes }) => (bytes ? [[path, bytes]] : [])));
}
