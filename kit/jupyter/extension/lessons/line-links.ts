// Makes each "Dart.ts, line 37" a link to that line.

const PLACE = /((?:[\p{L}\p{N}_.-]+\/)*[\p{L}\p{N}_.-]+\.(?:[cm]?[jt]s|html)), line (\d+)/u;
/** A flood of output is not worth searching. */
const MAX_CHARACTERS = 50_000;

/** @param assignment the one that the output is about, if it says */
export type OpenLine = (file: string, line: number, assignment: string | undefined) => void;

export function linkLines(root: HTMLElement, open: OpenLine): void {
  // JupyterLab takes a file's name in an error for a link of its own, which leads nowhere.
  for (const link of root.querySelectorAll<HTMLElement>("a[data-path], pre a:not([href])"))
    link.replaceWith(link.textContent ?? "");
  // Only JupyterLab's own outputs are joined up again: Preact keeps hold of its texts.
  if (root.textContent?.includes("s, line"))
    for (const output of root.querySelectorAll("pre")) output.normalize();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const found =
      text.length < MAX_CHARACTERS &&
      !text.parentElement?.closest("a, style, .stepper :is(.rows, .frames, .printed)") &&
      PLACE.exec(text.data);
    if (!found) continue;
    const [place, file, line] = found;
    const link = Object.assign(document.createElement("a"), {
      href: "#",
      className: "bullseye-line",
      textContent: place,
    });
    link.dataset.lmSuppressShortcuts = "true";
    link.onclick = (event): void => {
      event.preventDefault();
      event.stopPropagation();
      open(file, Number(line), link.closest<HTMLElement>("[data-assignment]")?.dataset.assignment);
    };
    const rest = text.splitText(found.index);
    rest.deleteData(0, place.length);
    rest.before(link);
  }
}
