// A script in the lessons' page. It asks who is working while JupyterLab loads, and nothing is opened before the answer.
import { render } from "preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import css from "./who-is-working.css";
import {
  askAgain,
  isSameName,
  keepStudents,
  namelessWorkTime,
  newStudent,
  studentsIn,
} from "./students";
import type { PageWithStudent, Student } from "./students";

const MAX_NAME_LENGTH = 60;
const sitePath = new URL("..", location.href).pathname;

function cover(content: ComponentChildren): HTMLElement {
  const element = Object.assign(document.createElement("main"), { id: "bullseye-entrance" });
  render(
    <div>
      <style>{css}</style>
      <h1>{document.title}</h1>
      {content}
    </div>,
    element,
  );
  return document.body.appendChild(element);
}

/** Why JupyterLab would load for ever, or the checks never run. */
function obstacle(): string | undefined {
  try {
    void localStorage.length;
  } catch {
    return "This browser does not let the page keep anything, so the lessons cannot open. Allow this site to store data, and reload.";
  }
  if (typeof OffscreenCanvas !== "undefined") return undefined;
  return "This browser is too old to run the checks, so the lessons cannot open. Update it (Safari needs version 16.4), or use a recent Chrome, Edge or Firefox.";
}

function NamelessWork({ time }: { time: number }): VNode {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  return (
    <fieldset>
      <legend>This browser has work with no name on it, last changed on {when}.</legend>
      <label>
        <input type="radio" name="nameless" value="mine" required /> That work is mine. Open it.
      </label>
      <label>
        <input type="radio" name="nameless" value="other" /> It is not mine. Leave it as it is.
      </label>
    </fieldset>
  );
}

/** @returns why the name cannot be taken */
function objectionTo(name: string): string | undefined {
  if (name === "") return "Type your name first.";
  const namesake = studentsIn(localStorage, sitePath).find((each) => isSameName(each.name, name));
  return (
    namesake &&
    `There is already work here under the name ${namesake.name}. If it is yours, press “Continue as ${namesake.name}”. If not, add more of your name.`
  );
}

interface QuestionProps {
  students: Student[];
  namelessTime: number | undefined;
  onAnswer(student: Student): void;
}

function Question({ students, namelessTime, onAnswer }: QuestionProps): VNode {
  const [objection, setObjection] = useState<string>();
  const begin = (event: Event): void => {
    event.preventDefault();
    const answers = new FormData(event.target as HTMLFormElement);
    const name = String(answers.get("student")).replace(/\s+/g, " ").trim();
    const found = objectionTo(name);
    if (found) return setObjection(found);
    const student = answers.get("nameless") === "mine" ? { name, key: "" } : newStudent(name);
    keepStudents(localStorage, sitePath, [...students, student]);
    onAnswer(student);
  };
  return (
    <>
      <h2>Who is working?</h2>
      <p>
        {students.map((student) => [
          <button onClick={() => onAnswer(student)}>Continue as {student.name}</button>,
          " ",
        ])}
      </p>
      <form onSubmit={begin}>
        <label>
          {students.length > 0 ? "Not in this list? Type your name" : "Type your name"}{" "}
          <input name="student" required maxLength={MAX_NAME_LENGTH} autocomplete="off" />
        </label>
        {namelessTime !== undefined && <NamelessWork time={namelessTime} />}
        <p role="alert">{objection}</p>
        <button>Begin</button>
      </form>
      <p>
        Each name has its own work, in this browser only. If you have work from another computer,
        begin, and then press <b>Load a zip</b>.
      </p>
      <p>
        <b>This is not a lock.</b> There is no account and no password. Anyone who uses this browser
        can open the work under any name.
      </p>
    </>
  );
}

async function ask(): Promise<Student> {
  const students = studentsIn(localStorage, sitePath);
  const isClaimed = students.some(({ key }) => key === "");
  const time = isClaimed ? undefined : await namelessWorkTime(sitePath).catch(() => undefined);
  return new Promise((resolve) => {
    const answer = (student: Student): void => {
      page.remove();
      resolve(student);
    };
    const page = cover(<Question students={students} namelessTime={time} onAnswer={answer} />);
    if (students.length === 0) page.querySelector("input")?.focus();
    // Another tab has added a name.
    addEventListener("storage", () => {
      const isOutdated = studentsIn(localStorage, sitePath).length !== students.length;
      if (page.isConnected && isOutdated) askAgain(sitePath);
    });
  });
}

/** Only a reload goes on without asking. Whoever follows a link, even in the same tab, may be somebody else. */
async function whoIsWorking(): Promise<Student> {
  const trouble = obstacle();
  if (trouble) return new Promise(() => cover(<p role="alert">{trouble}</p>));
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [before] = arrival?.type === "reload" ? studentsIn(sessionStorage, sitePath) : [];
  // A reload of the question must ask it again.
  keepStudents(sessionStorage, sitePath, []);
  const student = before ?? (await ask());
  keepStudents(sessionStorage, sitePath, [student]);
  return student;
}

(window as PageWithStudent).bullseyeStudent = whoIsWorking();
// The Back button can bring a page back as it was, with the last student's work open.
addEventListener("pageshow", ({ persisted }) => persisted && askAgain(sitePath));
