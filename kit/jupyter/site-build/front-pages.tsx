// The pages in front of the lessons: the course, and its handouts.
import type { ComponentChildren, VNode } from "preact";
import { kitFile, readText } from "../../../grader/base";
import type { Assignment, Course } from "../../../grader";
import { page } from "../../../grader/report";
import type { FileMap } from "../../common/file-map";
import { handoutName, STYLE_GUIDE } from "../extension/config";
import { termsInWords } from "../../class/settings/late-policy";
import { timeInWords } from "../../grades/dates";
import { datesOf } from "../../class/settings/due-dates";

/** JupyterLite looks for this in the page at the site's root. */
const LITE_ROOT = (
  <script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">
    {"{}"}
  </script>
);

function sitePage(title: string, body: ComponentChildren): Buffer {
  const css = readText(kitFile("kit/jupyter/site-build/front-pages.css"));
  return Buffer.from(page({ title, css, head: <link rel="icon" href="data:," /> }, body));
}

function card(course: Course, { name, title }: Assignment, handout: string | undefined): VNode {
  const { due, late } = datesOf(course, name);
  const [, picture] = /<img [^>]*src="(data:[^"]+)"/.exec(handout ?? "") ?? [];
  const address = `reading/${encodeURI(handoutName(name))}.html`;
  return (
    <li>
      {picture && <img src={picture} alt="" />}
      <h2>{title}</h2>
      {due && <p>Due {timeInWords(due)}.</p>}
      {late && <p class="quiet">Late work: {termsInWords(late)}.</p>}
      {handout !== undefined && (
        <p>
          <a href={address}>Handout</a>
        </p>
      )}
    </li>
  );
}

/** @param reading the markup of the handouts and guides, by their names */
export function frontPages(
  course: Course,
  released: Assignment[],
  reading: Map<string, string>,
): FileMap {
  const front = (
    <>
      {LITE_ROOT}
      <h1>{course.title}</h1>
      <p>
        You write and run code here in your browser. There is nothing to install, and no account.
      </p>
      <p>
        <a class="start" href="lab/index.html">
          {course.lessons.length > 0 ? "Open the lessons" : "Open your work"}
        </a>
      </p>
      <ul class="assignments">
        {released.map((each) => card(course, each, reading.get(handoutName(each.name))))}
      </ul>
      <h2>Where your work is kept</h2>
      <p>
        In this browser, on this device, and nowhere else: your instructor sees only the file that
        you hand in. Clearing the browser's data deletes it, and so does closing a private window.
        Safari may delete it after a week away.
      </p>
      <p>
        On a shared computer, each student types their own name and gets their own work. This is not
        a lock: anyone who uses the browser can open the work under any name.
      </p>
      <p>
        <b>Save all as a zip</b>, in the Course panel, gives you a copy. <b>Load a zip</b> brings it
        back, here or on another device.
      </p>
      <p>
        When the top of that page says “Ready for offline use”, everything works without a
        connection. The <a href={`reading/${STYLE_GUIDE}.html`}>style guide</a> explains the style
        points.
      </p>
    </>
  );
  const links = (
    <nav>
      <a href="../index.html">{course.title}</a> · <a href="../lab/index.html">Your work</a>
    </nav>
  );
  const pages = [...reading].map(([name, markup]): [string, Buffer] => [
    `reading/${name}.html`,
    sitePage(course.title, [links, <main dangerouslySetInnerHTML={{ __html: markup }} />]),
  ]);
  return new Map([["index.html", sitePage(course.title, front)], ...pages]);
}
