// The bar and the list of students.
import type { ComponentChildren, VNode } from "preact";
import { counted } from "../../../../grader/base";
import type { ListedStudent } from "../protocol";
import { undo, writeGrades } from "./actions";
import { Button } from "./button";
import { useMarking } from "./context";
import { tied } from "./form";
import { showKeys } from "./keys";
import type { MarkingState, Progress } from "./state";
import { focusWork } from "./work-cursor";

const SIGNS: Record<Progress, [sign: string, className: string, title: string]> = {
  marked: ["✓", "good", "Marked"],
  flagged: ["!", "bad", "Needs another look"],
  begun: ["◐", "open", "Begun"],
  unmarked: ["○", "quiet", "Unmarked"],
};

export function Bar(): VNode {
  const { state, points } = useMarking();
  const { title, marker, share, parts } = state.overview;
  const all = state.handIns.length;
  const marked = state.handIns.filter((student) => state.isMarked(student)).length;
  const unsaved = state.connection.unsaved().length;
  return (
    <header id="bar">
      <h1>{title}</h1>
      <span class="quiet">as {share ? `${marker}, ${share}` : marker}</span>
      <label id="progress">
        <progress max={all} value={marked} /> {marked} of {all} marked
        {state.isAcross && " in this criterion"}
      </label>
      <span id="saved" class={unsaved > 0 ? "open" : "quiet"}>
        {unsaved > 0 ? `${counted(unsaved, "change")} kept in this browser` : "All saved"}
      </span>
      {Object.keys(parts).length > 0 && (
        <Button does={() => points.toggleAcross()} shortcut="a">
          {state.isAcross ? "All criteria" : "One criterion"}
        </Button>
      )}
      <Button does={undo} shortcut="z">
        Undo
      </Button>
      <Button does={() => state.toggleNames()} shortcut="h">
        {state.hidesNames ? "Show names" : "Hide names"}
      </Button>
      <Button does={writeGrades} shortcut="w">
        Write grades
      </Button>
      <Button does={showKeys} shortcut="?">
        Keys
      </Button>
    </header>
  );
}

/** Across the class it is the mark in that criterion, so that the marker can compare. */
function figureFor(state: MarkingState, student: ListedStudent): ComponentChildren {
  const { score, status } = state.connection.standings.get(student.id) ?? {};
  const criteria = state.criteria(student);
  if (status === "excused" || status === "missing") return status;
  if (state.isAcross) return criteria.at(state.criterion)?.score;
  return (state.isMarked(student) || criteria.length === 0) && score;
}

export function Roster(): VNode {
  const { state, act } = useMarking();
  const { groups, students } = state.overview;
  const current = state.student;
  const sizeOf = (index: number): number => students.filter(({ group }) => group === index).length;
  // Enter goes to the first student who is listed.
  const leave = ({ key }: KeyboardEvent): void => {
    if (key !== "Enter" && key !== "Escape") return;
    const first = key === "Enter" ? state.shown().at(0) : undefined;
    state.search = "";
    focusWork();
    act(() => state.goTo((first ?? current).id));
  };
  const rows = state.shown().map((student) => {
    const [sign, className, title] = student.isAbsent ? [] : SIGNS[state.progressOf(student)];
    return (
      <Button
        key={student.id}
        does={() => state.goTo(student.id)}
        tabIndex={-1}
        aria-current={student === current || undefined}
      >
        <span class={className} title={title}>
          {sign}
        </span>
        <span>{state.nameOf(student)}</span>
        <span>{figureFor(state, student)}</span>
      </Button>
    );
  });
  return (
    <nav id="roster" aria-label="Students">
      <input
        type="search"
        id="search"
        placeholder="Find ( / )"
        aria-label="Find a student"
        {...tied(state.search, (value) => act(() => (state.search = value)))}
        onKeyDown={leave}
      />
      <select
        id="filter"
        aria-label="Show"
        {...tied(state.filter, (value) => act(() => (state.filter = value)))}
        onKeyDown={leave}
      >
        <option value="all">Everyone</option>
        <option value="unmarked">Unmarked</option>
        <option value="flagged">Needs another look</option>
        {students.some(({ isAbsent }) => isAbsent) && (
          <option value="absent">Did not hand in</option>
        )}
        {groups.map((fails, index) => (
          <option value={index}>
            {sizeOf(index)} fail: {fails}
          </option>
        ))}
      </select>
      <div id="students">{rows.length > 0 ? rows : <p class="quiet">Nobody.</p>}</div>
    </nav>
  );
}
