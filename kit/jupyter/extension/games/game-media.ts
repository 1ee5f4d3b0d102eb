// The images and sounds that lie beside a student's game files.
import { Buffer } from "buffer";
import { lookup as mediaTypeOf } from "mrmime";

/** An SVG could carry a script. */
const MEDIA_TYPE = /^(audio\/|image\/(?!svg))/;

/**
 * Those that any of the texts names, as data: URLs.
 * @param files by their paths, which all begin with the folder
 */
export function mediaNamedIn(
  texts: string[],
  files: Map<string, Uint8Array | undefined>,
  folder: string,
): Record<string, string> {
  const written = texts.join("\n").toLowerCase();
  const media: Record<string, string> = {};
  for (const [path, bytes] of files) {
    const type = mediaTypeOf(path.toLowerCase()) ?? "";
    const name = path.replace(/^.*\//, "").toLowerCase();
    if (!bytes || !MEDIA_TYPE.test(type) || !written.includes(name)) continue;
    const base64 = Buffer.from(bytes).toString("base64");
    media[path.slice(folder.length + 1)] = `data:${type};base64,${base64}`;
  }
  return media;
}
