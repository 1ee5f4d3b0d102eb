// Points JupyterLite at the student's own storage. Import this before anything that asks whose work is open.
import { PageConfig } from "@jupyterlab/coreutils";
import { OPTIONS } from "../extension/config";
import { storageNameOf } from "./students";
import type { Student } from "./students";

/** The extension's container has waited for the answer. */
declare const chosenStudent: Student;

const { name, key } = chosenStudent;
PageConfig.setOption(OPTIONS.student, name);
PageConfig.setOption(OPTIONS.workKey, key);
for (const part of ["contents", "settings", "workspaces"])
  PageConfig.setOption(`${part}StorageName`, storageNameOf(PageConfig.getOption("baseUrl"), key));
