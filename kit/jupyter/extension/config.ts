// What the build tells the extension, through JupyterLab's page configuration.

export const EXTENSION_NAME = "bullseye";

/** Each is a zip of files for the browser's host. Only the browser edition has the last. */
export type PackName = "course" | "compiler" | "checks" | "games" | "gamePage" | "kernel";

/** Further options in the page configuration. */
export const OPTIONS = {
  /** Tells this work from any other that is served at the same address. */
  workKey: "bullseyeWork",
  /** On the site. */
  student: "bullseyeStudent",
  /** On the site: the file that reads encodings other than UTF-8. */
  encodingsScript: "bullseyeEncodings",
  /** On the desktop. */
  startCommand: "bullseyeStart",
};

export interface ExtensionConfig {
  /** Its file beside the extension's script, and its size. */
  packs: Partial<Record<PackName, { file: string; bytes: number }>>;
}

/** Where a page that students read, such as a handout, lies in the course's pack. */
export function readingFile(name: string): string {
  return `/reading/${name}.html`;
}

export const STYLE_GUIDE = "style-guide";

export function handoutName(assignment: string): string {
  return `${assignment}-handout`;
}

export const REPLACED_PLUGINS = [
  // The extension runs cells itself, once the files are saved.
  "@jupyterlab/notebook-extension:cell-executor",
  // Neither kernel can be debugged.
  "@jupyterlab/debugger-extension",
];

export const KERNEL_NAME = "tslab";

/** What a student starts with. They can change these in JupyterLab, and their changes stay. */
export const FIRST_SETTINGS: Record<string, object> = {
  // Beginners forget to save.
  "docmanager-extension/plugin": { autosaveInterval: 2 },
  "fileeditor-extension/plugin": { editorConfig: { indentUnit: "2", autoClosingBrackets: true } },
  "notebook-extension/tracker": {
    codeCellConfig: { indentUnit: "2", lineNumbers: true, lineWrap: true },
    windowingMode: "none",
    autoStartDefaultKernel: true,
  },
  "extensionmanager-extension/plugin": { enabled: false },
  "apputils-extension/notification": { fetchNews: "false", checkForUpdates: false },
};
