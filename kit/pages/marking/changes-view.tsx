// What a student has changed since the attempt that was marked.
import type { ComponentChildren } from "preact";
import { Heading, markupOf } from "../../../grader/report";
import { comparedLines } from "../../grades/places";
import type { ComparedLine } from "../../grades/places";
import type { Attempt } from "../../class/store/attempts";

const LINES_AROUND = 2;
const SIGNS = { same: " ", removed: "−", added: "+" };

function changedLines(lines: ComparedLine[]): ComponentChildren {
  const isShown = lines.map((_line, index) =>
    lines
      .slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      .some(({ change }) => change !== "same"),
  );
  return lines.map(({ change, text, now }, index) =>
    isShown[index] ? (
      <div class={`code ${change}`}>
        <span>
          {now} {SIGNS[change]}
        </span>
        {text}
      </div>
    ) : (
      isShown[index - 1] && (
        <div class="code quiet">
          <span></span>…
        </div>
      )
    ),
  );
}

function textChange(
  name: string,
  before: string | undefined,
  now: string | undefined,
): ComponentChildren {
  if (before === now) return false;
  if (now === undefined)
    return (
      <p>
        <b>{name}</b> is gone.
      </p>
    );
  const lines = comparedLines(before ?? "", now);
  if (lines.every(({ change }) => change === "same"))
    return (
      <p>
        <b>{name}</b> differs only in spacing.
      </p>
    );
  return [
    <p>
      <b>{name}</b>
      {before === undefined && " is new"}
    </p>,
    changedLines(lines),
  ];
}

function otherChange(
  name: string,
  before: string | undefined,
  now: string | undefined,
): ComponentChildren {
  if (before === now) return false;
  const how = before === undefined ? "is new" : "has changed";
  return (
    <p>
      <b>{name}</b> {now === undefined ? "is gone" : how}.
    </p>
  );
}

function compared(
  before: Record<string, string>,
  now: Record<string, string>,
  change: typeof textChange,
): ComponentChildren {
  const [old, fresh] = [before, now].map((files) => new Map(Object.entries(files)));
  const names = [...new Set([...fresh.keys(), ...old.keys()])];
  return names.map((name) => change(name, old.get(name), fresh.get(name)));
}

function textsOf({ files }: Attempt): Record<string, string> {
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** @param before undefined if these results never held that attempt */
export function changesMarkup(before: Attempt | undefined, now: Attempt): string {
  const changes = before ? (
    [
      compared(textsOf(before), textsOf(now), textChange),
      compared(before.others, now.others, otherChange),
    ]
  ) : (
    <p>These results do not hold the attempt that was marked, so the two cannot be compared.</p>
  );
  return markupOf([<Heading title="What changed since it was marked" />, changes]);
}
