// The column of marks, beside the work.
import type { VNode } from "preact";
import { Heading } from "../../../../grader/report";
import type { PartMark } from "../../../grades/hand-score";
import { changeBy } from "../../../grades/doubts";
import type { Decision, Entry } from "../../../grades/marks";
import { pointsText } from "../../../grades/words";
import { ListedRemark } from "../../class/remark";
import * as actions from "./actions";
import { Button } from "./button";
import { useMarking } from "./context";

const MOST_BUTTONS = 10;

function decisionText(decision: Decision): string {
  if ("score" in decision) return `Score set to ${decision.score}`;
  if ("adjust" in decision) return `Adjusted by ${pointsText(decision.adjust)}`;
  if ("excuse" in decision) return "Excused";
  return "due" in decision ? `Extension to ${decision.due.replace("T", " ")}` : "Deduction waived";
}

function valueText(entry: Entry): string {
  if (entry.value === null) return "nothing";
  if (entry.kind === "comment") return `${pointsText(entry.value.points)} ${entry.value.text}`;
  if (entry.kind === "decision") return decisionText(entry.value);
  return entry.kind === "criterion" ? String(entry.value) : "the comment";
}

function Conflict({ rivals }: { rivals: Entry[] }): VNode {
  const [{ kind, name }] = rivals;
  const subject = kind === "criterion" ? name : `a ${kind === "decision" ? kind : "comment"}`;
  return (
    <div class="card broken conflict">
      <b>Conflict over {subject}.</b> Choose one <kbd>x</kbd>
      {rivals.map((entry) => (
        <p>
          <Button does={(marking) => actions.settle(marking, entry)}>
            {entry.by}: {valueText(entry)}
          </Button>
        </p>
      ))}
    </div>
  );
}

function Overlap({ rivals: [first, second] }: { rivals: Entry[] }): VNode {
  const { marks } = useMarking().state.connection;
  const keepOnly = (kept: Entry, dropped: Entry): VNode => {
    const { text = "", points = 0 } = changeBy(marks, kept) ?? {};
    return (
      <Button does={(marking) => actions.dropOverlap(marking, dropped)}>
        Keep only {kept.by}: {pointsText(points)} {text}
      </Button>
    );
  };
  return (
    <div class="card broken conflict">
      <b>Are these the same thing, counted twice?</b> Choose <kbd>x</kbd>
      <p>{keepOnly(first, second)}</p>
      <p>{keepOnly(second, first)}</p>
      <p>
        <Button does={(marking) => actions.settle(marking, second)}>Both count</Button>
      </p>
    </div>
  );
}

function Conflicts(): VNode[] {
  const { state } = useMarking();
  const own = state
    .doubtsOf()
    .filter(({ kind, entries }) => kind === "conflict" && entries[0].kind !== "comment")
    .map(({ entries, isOverlap }) =>
      isOverlap ? <Overlap rivals={entries} /> : <Conflict rivals={entries} />,
    );
  return [
    ...own,
    ...state.connection.marks.conflicts().map((rivals) => <Conflict rivals={rivals} />),
  ];
}

function Decisions({ about }: { about: string }): (VNode | null)[] {
  const { marks } = useMarking().state.connection;
  return marks.current("decision", about).map(
    (entry) =>
      entry.value && (
        <div class="card next">
          <b>{decisionText(entry.value)}:</b> {entry.value.reason}{" "}
          <span class="quiet">({entry.by})</span>{" "}
          <Button does={(marking) => actions.removeDecision(marking, entry)}>Remove</Button>
        </div>
      ),
  );
}

function Criterion({ name, text, score, maxScore, by }: PartMark["criteria"][number]): VNode {
  const { state, points } = useMarking();
  const index = state.criteria().findIndex((each) => each.name === name);
  const usual = maxScore > MOST_BUTTONS ? [0] : [...Array(Math.floor(maxScore) + 1).keys()];
  const choices = [...new Set([...usual, maxScore, score ?? 0])].sort((a, b) => a - b);
  return (
    <div
      class="criterion"
      role="group"
      aria-label={name}
      title={by && `Marked by ${by}`}
      aria-current={index === state.criterion}
    >
      <p>{text}</p>
      {choices.map((choice) => (
        <Button
          does={() => points.give(index, choice)}
          tabIndex={-1}
          aria-pressed={choice === score}
        >
          {choice}
        </Button>
      ))}
      <Button does={() => points.ask(index)} tabIndex={-1} title="Another number">
        …
      </Button>
    </div>
  );
}

function Part({ title, score, maxScore, criteria }: PartMark): VNode {
  const markers = [...new Set(criteria.flatMap(({ by }) => by ?? []))];
  return (
    <>
      <Heading title={title}>
        <small class="quiet">{markers.join(", ")}</small> {score ?? "–"}/{maxScore}
      </Heading>
      {criteria.map((criterion) => (
        <Criterion {...criterion} />
      ))}
    </>
  );
}

function NameAndScore(): VNode {
  const { state } = useMarking();
  const { score = null, status, isDecided, changes = [] } = state.standing ?? {};
  const isWaiting = !isDecided && state.criteria().some((each) => each.score === null);
  const lack = status === "excused" || status === "missing" ? status : "no score";
  const settled = score === null ? lack : `${score}/${state.overview.maxScore}`;
  return (
    <h2 id="who" title={changes.join("\n")}>
      <span>{state.nameOf(state.student)}</span>
      <span id="score">{isWaiting || status === "unmarked" ? "unmarked" : settled}</span>
    </h2>
  );
}

function Comments(): VNode {
  const { state } = useMarking();
  const { student } = state;
  const group = state.groupOf(student);
  return (
    <>
      <Heading title="Comments">
        <Button does={actions.comment} shortcut="c">
          Add
        </Button>{" "}
        <Button does={actions.commentOnLine} shortcut="l">
          On a line
        </Button>
      </Heading>
      {state.remarks().map((remark) => (
        <ListedRemark remark={remark}>
          <p>
            <Button does={(marking) => actions.editComment(marking, remark)}>Edit</Button>{" "}
            <Button does={(marking) => actions.removeComment(marking, remark)}>Remove</Button>
          </p>
        </ListedRemark>
      ))}
      {group.length > 0 && (
        <p class="quiet">
          {group.length} students fail the same checks with the same hints.{" "}
          <Button does={() => (state.filter = String(student.group))}>List them</Button>
        </p>
      )}
    </>
  );
}

export function MarksColumn(): VNode {
  const { state } = useMarking();
  const { student, standing } = state;
  const gradeOf = (member: string): string =>
    standing?.exceptions.find(({ id }) => id === member)?.grade ?? "as the group";
  return (
    <aside id="marks" class={state.isAcross ? "across" : undefined} aria-label="Marks">
      <NameAndScore />
      {standing?.flags.map((flag) => (
        <div class="card">{flag}</div>
      ))}
      <Conflicts />
      {student.isGraded && state.parts().map((part) => <Part {...part} />)}
      <Comments />
      <Heading title="Overrides">
        <Button does={actions.decide} shortcut="o">
          Add
        </Button>
      </Heading>
      <Decisions about={student.id} />
      {student.members.map(({ id }, index) => [
        <p>
          {state.memberName(index)}: {gradeOf(id)}
        </p>,
        <Decisions about={id} />,
      ])}
      {standing?.changes.map((change) => (
        <p class="quiet">{change}</p>
      ))}
      <footer>
        <Button does={actions.previous} shortcut="p">
          Back
        </Button>{" "}
        <Button does={actions.next} shortcut="n">
          Next
        </Button>{" "}
        <Button does={actions.finish} shortcut="Enter">
          Done
        </Button>
      </footer>
    </aside>
  );
}
