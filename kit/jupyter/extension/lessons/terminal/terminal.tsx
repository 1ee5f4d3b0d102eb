// The terminal that `run` puts in a lesson.
import { render } from "preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../../../grader/base";
import { commandOf, ENDLESS, placeText, screenOf, tidyLine } from "../../../../../grader";
import type { Feedback, ScreenLine } from "../../../../../grader";
import { ScreenParts } from "../../../../../grader/report";
import type { CourseWork } from "../../work/course-work";
import { Conversation } from "./conversation";
import type { Turn } from "./conversation";
import { LineField } from "./line-field";

const [MOST_LINES, LONGEST_LINE] = [1000, 2000];
/** An older output comes from a notebook that was saved, and its program starts only when asked. */
const FRESH_MS = 30_000;

interface Props {
  command: string;
  isFresh: boolean;
  begin(): Conversation;
}

function endingOf({ outcome, fault }: Turn): Feedback | undefined {
  const { ending } = outcome ?? {};
  if (ending?.kind === "flood") return ENDLESS.flood;
  return ending?.kind === "asking" ? ENDLESS.waits : fault;
}

function stateOf({ outcome }: Turn): string | undefined {
  const { ending } = outcome ?? {};
  if (ending?.kind === "paused")
    return ending.reading === "ignores"
      ? "The program asks nothing more, but its input is still open. Does it call close()?"
      : "Type a line, and press Enter.";
  const status = ending?.kind === "exit" && ending.status;
  return ending && `The program has ended${status ? `, with the exit status ${status}` : ""}.`;
}

/** The lines that are done, and the one on which a person types. */
function linesOf({ outcome }: Turn): [done: ScreenLine[], open: ScreenLine] {
  const pieces = outcome?.pieces ?? [];
  // One more line end closes the last line, or makes an empty one.
  const lines = screenOf([...pieces, { kind: "error", text: "\n", at: 0 }])
    .slice(-MOST_LINES)
    .map((line) => tidyLine(line, LONGEST_LINE));
  return [lines.slice(0, -1), lines[lines.length - 1]];
}

function Terminal({ command, isFresh, begin }: Props): VNode {
  const [turn, setTurn] = useState<Turn>({});
  // A person may type ahead, so several turns can be under way. They end in their order.
  const [underWay, setUnderWay] = useState(0);
  const isBusy = underWay > 0;
  const talk = useRef<Conversation | undefined>(undefined);
  const [screen, field] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const take = (next: Promise<Turn>): void => {
    setUnderWay((count) => count + 1);
    void next
      .catch((error: unknown): Turn => ({ fault: { problem: messageOf(error) } }))
      .then((taken) => (setTurn(taken), setUnderWay((count) => count - 1)));
  };
  const start = (): void => {
    setTurn({});
    take((talk.current = begin()).start());
  };
  const [ending, trouble] = [turn.outcome?.ending, endingOf(turn)];
  const isWaiting = ending?.kind === "paused";
  const endInput = (): void => take((talk.current as Conversation).endInput());
  const type = (line: string): void => take((talk.current as Conversation).type(line));
  useEffect(() => void (isFresh && start()), []);
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [turn]);
  const [done, open] = linesOf(turn);
  return (
    <div class="bullseye-terminal" data-lm-suppress-shortcuts="true">
      <div
        class="code screen"
        role="log"
        ref={screen}
        onClick={() => getSelection()?.isCollapsed && field.current?.focus()}
      >
        <div class="note">{command}</div>
        {done.map((line) => (
          <div>
            <ScreenParts {...line} />
          </div>
        ))}
        <div class="open" key="open">
          <span>
            <ScreenParts {...open} />
          </span>
          {isWaiting && <LineField field={field} onLine={type} onEnd={endInput} />}
        </div>
      </div>
      {trouble && (
        <div class="card broken">
          <p>{trouble.problem}</p>
          {trouble.hint && <p>{trouble.hint}</p>}
          {trouble.file && <p class="quiet">{`Look at ${placeText(trouble)}.`}</p>}
        </div>
      )}
      <p>
        <button class="bullseye-button" disabled={isBusy} onClick={start}>
          {talk.current ? "Start again" : "Start"}
        </button>
        {isWaiting && (
          <button class="bullseye-button" disabled={isBusy} onClick={endInput} title="Ctrl-D">
            End the input
          </button>
        )}
        <span class="quiet" role="status">
          {isBusy ? "Running…" : stateOf(turn)}
        </span>
      </p>
    </div>
  );
}

export function addTerminals(root: HTMLElement, { grading, outline }: CourseWork): void {
  for (const place of root.querySelectorAll<HTMLElement>("[data-program]:not(:has(button))")) {
    const { assignment } = place.closest<HTMLElement>("[data-assignment]")?.dataset ?? {};
    const { name, program } = outline.assignments.find((each) => each.name === assignment) ?? {};
    if (!name || !program) continue;
    const { args, at } = JSON.parse(place.dataset.program as string) as {
      args: string[];
      at: number;
    };
    place.replaceChildren();
    render(
      <Terminal
        command={commandOf(program, args)}
        isFresh={Date.now() - at < FRESH_MS}
        begin={() => new Conversation(grading, name, args)}
      />,
      place,
    );
  }
}
