// Sees to it that no cell runs an old version of a file that it imports.
import { createRequire } from "node:module";
import path from "node:path";
import { importsIn } from "../cells/cell-syntax";
import type { Import } from "../cells/cell-syntax";
import { hidesImportText } from "../cells/errors";
import { broken, isBrokenModule, retire } from "../cells/stale-code";
import { errorIn } from "./file-errors";
import { textOf } from "./node-loader";
import { compiledFiles, tellCompilerOfChange } from "./tslab";

interface Imported extends Import {
  value: unknown;
}

const requireFromCell = createRequire(path.join(process.cwd(), "cell.js"));

function fileOf(specifier: string): string {
  return path.resolve(specifier.replace(/(\.[jt]s)?$/, ".ts"));
}

export class StudentFiles {
  private readonly texts = new Map<string, string>();
  private readonly imports = new Map<string, Imported>();

  /** @param locals the variables that cells have declared */
  public constructor(private readonly locals: Record<string, unknown>) {}

  /** Before a cell: forgets edited files and all that import them, and points earlier imports at the new code. */
  public refresh(): void {
    const changed = [...this.texts]
      .filter(([file, text]) => textOf(file) !== text)
      .map(([file]) => file);
    if (changed.length === 0) return;
    for (const file of changed) {
      this.texts.delete(file);
      tellCompilerOfChange(file);
    }
    const loaded = Object.values(require.cache).filter(
      (module): module is NodeJS.Module => module?.filename.endsWith(".ts") ?? false,
    );
    // A file's error may have been mended in another file.
    const stale = new Set(
      loaded.filter(
        ({ filename, exports }) =>
          changed.includes(filename) || isBrokenModule(Object(exports) as object),
      ),
    );
    for (const module of stale)
      for (const user of loaded.filter(({ children }) => children.includes(module)))
        stale.add(user);
    for (const module of stale) {
      retire(module.exports);
      delete require.cache[module.filename];
    }
    this.noteFiles();
    for (const [name, known] of this.imports) {
      // A later cell may have given the name another meaning.
      if (this.locals[name] !== known.value) continue;
      try {
        const exports = requireFromCell(known.specifier) as Record<string, unknown>;
        known.value = known.exported === undefined ? exports : exports[known.exported];
      } catch (error) {
        known.value = broken(error);
      }
      this.locals[name] = known.value;
    }
  }

  /** Remembers each file as it is now. This must happen before the file is run, or an edit made meanwhile would be missed. */
  public noteFiles(): void {
    const loaded = Object.keys(require.cache).filter((file) => file.endsWith(".ts"));
    for (const file of [...compiledFiles(), ...loaded])
      if (!this.texts.has(file)) this.texts.set(file, textOf(file));
  }

  /** After a cell: remembers what it imported from the student's files. */
  public noteImports(cell: string): void {
    for (const each of importsIn(cell))
      this.imports.set(each.local, { ...each, value: this.locals[each.local] });
  }

  public specifiers(): string[] {
    return [...this.imports.values()].map(({ specifier }) => specifier);
  }

  /** What is wrong with the files that these names are imported from. */
  public errorsBehind(names: string[]): string[] {
    const files = this.importsAmong(names).map(({ specifier }) => fileOf(specifier));
    return [...new Set(files)].flatMap((file) => errorIn(file)?.message ?? []);
  }

  /** A warning for each of these names that was imported, and that a cell has since made anew. */
  public hiddenAmong(names: string[]): string[] {
    const hidden = this.importsAmong(names).filter(
      ({ local, value }) => this.locals[local] !== value,
    );
    return hidden.map(({ local, specifier }) =>
      hidesImportText(local, path.basename(fileOf(specifier))),
    );
  }

  private importsAmong(names: string[]): Imported[] {
    return names.flatMap((name) => this.imports.get(name) ?? []);
  }
}
