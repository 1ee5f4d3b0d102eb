import { InputError, listed, readTexts } from "../../../../grader/base";
import { givenFolders } from "../../../../grader";
import { linesOf, Listing } from "../../../../grader/report";
import { notebookHost } from "../host";
import { display } from "./output";

export function showSource(wanted: string): void {
  const files = [...givenFolders(notebookHost().course.folder)].flatMap(([game, folder]) =>
    readTexts(folder).map(({ name, text }) => ({ name: `${game}/${name}`, text })),
  );
  const file = files.find(({ name }) => name === wanted);
  const names = files.map(({ name }) => name);
  if (!file) throw new InputError(`There is no given file "${wanted}". They are ${listed(names)}.`);
  display(<Listing name={file.name} lines={linesOf(file.text)} />);
}
