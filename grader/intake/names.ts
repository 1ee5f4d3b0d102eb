// What file and folder names mean in a hand-in.
import path from "path-browserify";

const CLUTTER_FOLDERS = new Set(["node_modules", "kit-package", "__macosx", "$recycle.bin"]);

/** Files that tools leave behind: packages, hidden folders such as .git and .ipynb_checkpoints, and editors' backups. */
export function isClutter(file: string): boolean {
  const parts = file.split("/");
  return (
    parts.some((part) => part.startsWith(".") || CLUTTER_FOLDERS.has(part.toLowerCase())) ||
    /~$|^#.*#$|^~\$|\.(bak|orig|old|swp|tmp|save)$/i.test(parts[parts.length - 1])
  );
}

/** A path from an archive as a plain relative one. Nothing is ever written to disk under this name. */
export function tidyPath(name: string): string {
  return name
    .normalize("NFC")
    .split(/[\\/]/)
    .filter((part) => !["", ".", ".."].includes(part))
    .join("/");
}

export function isSourceName(file: string): boolean {
  return /\.ts$/i.test(plainName(file)) && !/\.d\.ts$/i.test(file);
}

/** Where an answer may have been written by mistake. */
export function isOtherCodeName(file: string): boolean {
  return (
    /\.([cm]?js|[cm]ts|[jt]sx|txt|json|csv|html|css|ya?ml|sql|ipynb)$/i.test(file) &&
    !/(^|\/)(dist|coverage)\//.test(file)
  );
}

/** Prose and data that an assignment may ask for beside the code. */
export function isDocumentName(file: string): boolean {
  return /\.(md|xml)$/i.test(plainName(file));
}

export function isArchiveName(file: string): boolean {
  return (
    /\.(zip|tgz|tar|gz|rar|7z|xz|bz2|zst)(?:[ -]?\(?\d+\)?)?$/i.test(file) ||
    /\.(zip|tgz)\.txt$/i.test(file)
  );
}

/** A file's name without what saving and downloading add: "Dart (1).ts", "Dart-1.ts", "Dart.ts.txt" and "Dart copy.ts" give "Dart.ts". */
export function plainName(file: string): string {
  const copyMark = String.raw`(?: ?\(\d+\)|[-_ ]\d{1,2}|(?: - | |-|_)copy ?(?:\(?\d+\)?)?)`;
  return path.posix
    .basename(file)
    .trim()
    .replace(
      new RegExp(
        String.raw`(\.(?:[cm]?[jt]s|md|xml))${copyMark}?(?:\.txt|\.ts|(?<=js)\.js)?$`,
        "i",
      ),
      "$1",
    )
    .replace(new RegExp(String.raw`${copyMark}+(\.\w+)$`, "i"), "$1")
    .replace(/^copy of /i, "");
}

/** Whether a file is meant as the required one, in whatever letter case or spelling ("dart-board.ts"). */
export function isMeantAs(file: string, required: string): boolean {
  const key = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const [folder, name] = [folderOf(required), path.basename(required)];
  if (folder !== "" && !key(`/${folderOf(file)}`).endsWith(key(`/${folder}`))) return false;
  return key(path.basename(file)) === key(name) || key(plainName(file)) === key(name);
}

/** The folder of the project in which a file is the required one. */
export function rootOf(file: string, required: string): string {
  return file.split("/").slice(0, -required.split("/").length).join("/");
}

/** In whatever letter case. */
export function hasEnding(file: string, ...endings: string[]): boolean {
  return endings.some((ending) => file.toLowerCase().endsWith(ending.toLowerCase()));
}

export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}

export function isInside(file: string, folder: string): boolean {
  return folder === "" || file === folder || file.startsWith(`${folder}/`);
}
