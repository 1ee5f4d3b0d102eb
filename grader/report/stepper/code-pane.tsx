// The student's code, with the line that is running and the values that it reads.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Step, Trace } from "../../trace/trace";
import { textOf } from "../../trace/values";
import { seenBy } from "./seen";

/** A longer statement holds a function or a table, and only its first line is marked. */
const MOST_MARKED_LINES = 4;

interface CodeProps {
  trace: Trace;
  step: Step;
  goToLine(line: number): void;
}

function markedLines({ line, lastLine, kind }: Step): number[] {
  const isWhole = lastLine - line < MOST_MARKED_LINES && kind !== "round" && kind !== "call";
  return Array.from({ length: isWhole ? lastLine - line + 1 : 1 }, (_each, index) => line + index);
}

export function ownCodeOf({ files }: Trace, step: Step): string {
  return markedLines(step)
    .map((line) => files[step.file]?.[line] ?? "")
    .join("\n")
    .trim();
}

/** Such as "x is 3". */
export function Seen({ trace, step }: Omit<CodeProps, "goToLine">): VNode {
  const reads = ["line", "true", "false", "return", "throw"].includes(step.kind);
  const seen = reads ? seenBy(step, step.code ?? ownCodeOf(trace, step)) : [];
  return (
    <>
      {seen.map(([path, value]) => [
        <span class="seen">{`${path} is ${textOf(value)}`}</span>,
        " ",
      ])}
    </>
  );
}

export function CodePane({ trace, step, goToLine }: CodeProps): VNode {
  const { file, frames } = step;
  const box = useRef<HTMLDivElement>(null);
  const ran = useMemo(
    () => new Set(trace.steps.flatMap((each) => (each.file === file ? markedLines(each) : []))),
    [trace, file],
  );
  // Only the box scrolls, and only when the line nears its edge, so that the eye keeps its place.
  useLayoutEffect(() => {
    const [pane, row] = [box.current, box.current?.querySelector<HTMLElement>(".now")];
    if (!pane || !row) return;
    const [top, margin] = [row.offsetTop - pane.scrollTop, pane.clientHeight / 8];
    if (top < margin || top + row.offsetHeight > pane.clientHeight - margin)
      pane.scrollTop = row.offsetTop - pane.clientHeight * 0.4;
  }, [step]);

  const marked = markedLines(step);
  const lines = trace.files[file] ?? {};
  const rows = Object.entries(lines).map(([key, text]) => {
    const line = Number(key);
    const classes = {
      row: true,
      ran: ran.has(line),
      now: marked.includes(line),
      waits: frames.slice(1).some((frame) => frame.file === file && frame.line === line),
      suspected: trace.suspect?.file === file && trace.suspect.line === line,
      [`is-${step.kind}`]: marked.includes(line),
      resumes: line > 1 && lines[line - 1] === undefined,
    };
    return (
      <div
        key={key}
        class={Object.keys(classes)
          .filter((name) => classes[name])
          .join(" ")}
        aria-current={line === step.line ? "step" : undefined}
        onClick={() => ran.has(line) && getSelection()?.isCollapsed !== false && goToLine(line)}
      >
        <span class="number">{line}</span>
        <span class="text">
          {text} {line === marked.at(-1) && <Seen trace={trace} step={step} />}
        </span>
      </div>
    );
  });
  return (
    <div>
      <div class="caption" key={`${file} ${step.line}`}>{`${file}, line ${step.line}`}</div>
      <div class="rows code" ref={box} role="group" aria-label="The code" tabIndex={-1}>
        {rows}
      </div>
    </div>
  );
}
