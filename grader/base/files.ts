// Reading text through the host.
import { host } from "../host";
import { decodeText } from "./encoding";

/** Every system takes forward slashes. */
export function pathOf(...parts: string[]): string {
  return parts.join("/");
}

/** The place of one of the kit's own files. */
export function kitFile(name: string): string {
  return pathOf(host().kitFolder, name);
}

/** Reads a text file however an editor saved it. */
export function readText(file: string): string {
  return decodeText(host().files.read(file)).text;
}

/** Every file below a folder, named by its path from there. */
export function readTexts(folder: string): { name: string; text: string }[] {
  const names = host().files.filesUnder(folder);
  return names.map((name) => ({ name, text: readText(pathOf(folder, name)) }));
}
