// "bullseye-kit/notebook" on the desktop.
import "../../../grader/node";
import { loadAssignment, loadAssignments } from "../../../grader";
import { currentCourse, workFolder } from "../../common/current-course";
import { compileAnswer } from "../../game-host/compile-answer";
import { shellOf } from "../../game-host/shells";
import { callStoppably } from "./interruption";
import { publishDisplay } from "./displays";
import { submitWork } from "../../workspace/on-disk";
import { allHelpers } from "../lesson-helpers/all-helpers";
import { setNotebookHost } from "../lesson-helpers/host";
import { notebookGrader } from "./notebook-grader";

const course = currentCourse();

setNotebookHost({
  course,
  display: publishDisplay,
  callStoppably,
  stepsOf: (name) => notebookGrader().stepsOf(loadAssignment(course, name)),
  grade: (name, ...rest) => notebookGrader().grade(course, workFolder(name), ...rest),
  submit: (name) => submitWork(notebookGrader(), name),
  compile: (name) => compileAnswer(name, workFolder(name)),
  shellOf: (name) => Promise.resolve(shellOf(name)),
});

const first = loadAssignments(course).at(0);
if (first) notebookGrader().warmUp(first);

Object.assign(exports, allHelpers(course));
