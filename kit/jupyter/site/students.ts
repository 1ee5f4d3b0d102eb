// The students who have work in this browser. Each has a storage of their own, and nothing locks it.
import { deleteDB, openDB } from "idb";

export interface Student {
  name: string;
  /** Ends the names of all their storage. Work from before there were names has "". */
  key: string;
}

/** Where the page leaves its question, for the extension to wait on. */
export interface PageWithStudent {
  bullseyeStudent?: Promise<Student>;
}

function plainName(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

export function isSameName(one: string, other: string): boolean {
  return plainName(one) === plainName(other);
}

/** The same name finds the same work again, even if the list of names is lost. */
export function newStudent(name: string): Student {
  return { name, key: ` student ${plainName(name)}` };
}

/** The first part is JupyterLite's own choice, under which all work was once kept. */
export function storageNameOf(sitePath: string, key: string): string {
  return `JupyterLite Storage - ${sitePath}${key}`;
}

function isStudent(value: unknown): value is Student {
  const { name, key } = Object(value) as Partial<Student>;
  return typeof name === "string" && typeof key === "string";
}

export function studentsIn(storage: Storage, sitePath: string): Student[] {
  try {
    const list = JSON.parse(storage.getItem(`bullseye students ${sitePath}`) ?? "[]") as unknown[];
    return list.filter(isStudent);
  } catch {
    return [];
  }
}

export function keepStudents(storage: Storage, sitePath: string, students: Student[]): void {
  try {
    storage.setItem(`bullseye students ${sitePath}`, JSON.stringify(students));
  } catch {
    // The storage is full, which the Course panel says.
  }
}

/** Loads the page again, with its question. Some browsers would take that for a reload, so the last answer goes first. */
export function askAgain(sitePath: string): void {
  keepStudents(sessionStorage, sitePath, []);
  location.replace(location.pathname);
}

/** @returns when the work that has no name was last changed; undefined if there is none */
export async function namelessWorkTime(sitePath: string): Promise<number | undefined> {
  const name = storageNameOf(sitePath, "");
  let isNew = false;
  const database = await openDB(name, undefined, { upgrade: () => void (isNew = true) });
  const hasFiles = database.objectStoreNames.contains("files");
  const files = hasFiles ? ((await database.getAll("files")) as { last_modified: string }[]) : [];
  database.close();
  // To look has made an empty one.
  if (isNew) void deleteDB(name);
  const times = files.map(({ last_modified }) => Date.parse(last_modified) || 0);
  return times.length > 0 ? Math.max(...times) : undefined;
}
