import { InputError } from "../../../../grader/base/errors";
import { readTexts } from "../../../../grader/base/files";
import { listed } from "../../../../grader/base/words";
import { givenFolders } from "../../../../grader/course/course";
import { listingHtml } from "../../../../grader/report/html-parts";
import { notebookHost } from "../host";
import { display } from "./output";

export function showSource(wanted: string): void {
  const files = [...givenFolders(notebookHost().course.folder)].flatMap(([game, folder]) =>
    readTexts(folder).map(({ name, text }) => ({ name: `${game}/${name}`, text })),
  );
  const file = files.find(({ name }) => name === wanted);
  const names = files.map(({ name }) => name);
  if (!file) throw new InputError(`There is no given file "${wanted}". They are ${listed(names)}.`);
  display(listingHtml(file));
}
