// Puts a crash on the page, with the student's own file and line.
import { bundle } from "./bundle";
import { element } from "./element";

const notice = element("div", { className: "crash", role: "alert" });

function linesIn(stack: string = ""): number[] {
  return [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
}

/** The innermost line of a stack that lies in one of the answer's files. */
function placeIn(stack: string | undefined): string | undefined {
  const places = linesIn(stack).flatMap((line) =>
    Object.entries(bundle().modules).flatMap(([name, { start, lines = [] }]) => {
      const own = lines[line - linesIn(start.stack)[0]];
      return own ? `${name}, line ${own}` : [];
    }),
  );
  return places.at(0);
}

export function crashText(thrown: unknown): string {
  const { message, stack } =
    thrown instanceof Error ? thrown : { message: String(thrown), stack: "" };
  const place = placeIn(stack);
  return place ? `${message}\nLook at ${place}.` : message;
}

export function clearCrash(): void {
  notice.remove();
}

export function showCrashes(): void {
  addEventListener("error", ({ error, message }) => {
    const close = element("button", { onclick: clearCrash }, "Close");
    notice.replaceChildren(`The game stopped. ${crashText(error ?? message)}`, close);
    document.body.append(notice);
  });
}
