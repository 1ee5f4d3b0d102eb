// The parts of a report. Pages and notebook outputs are put together from these.
import type { ComponentChildren, VNode } from "preact";
import { printable } from "../base/words";
import { MAIN_SCENARIO } from "../checks/verdict";
import { stopsAtCompiling } from "../result";
import type { CheckResult, Feedback, Graded, Picture, Points, StepResult } from "../result";
import { factsOf, placeText, pointerOf } from "../score/feedback-text";
import { STUDENT_TESTS_STEP } from "../student-tests/step";
import { DialogueFacts } from "./dialogue";
import {
  breakdown,
  categoryTitle,
  caveats,
  compileHeading,
  hasStyle,
  hasUntoldCrash,
  outlineStep,
  outOf,
  UNTIL_IT_COMPILES,
} from "./outline";

type State = StepResult["state"] | "broken";
type OfResult = { result: Graded };

const MAX_COMPILE_ERRORS = 5;
const SUMMARY_PICTURE_WIDTH = 200;
const MARKS: Record<State, [className: string, sign: string]> = {
  "done": ["good", "✓"],
  "in-progress": ["open", "✗"],
  "not-started": ["quiet", "○"],
  "broken": ["bad", "✗"],
};

function Mark({ state }: { state: State }): VNode {
  const [className, sign] = MARKS[state];
  return <span class={className}>{sign}</span>;
}

interface HeadingProps {
  title: string;
  state?: State;
  /** What stands at its right. */
  children?: ComponentChildren;
}

export function Heading({ title, state, children }: HeadingProps): VNode {
  return (
    <h2 class="part">
      {state && <Mark state={state} />}
      <span>{title}</span>
      {children && <span class="points">{children}</span>}
    </h2>
  );
}

export function Pictures({ pictures = [] }: { pictures?: Picture[] }): VNode | null {
  if (pictures.length === 0) return null;
  return (
    <div class="pictures">
      {pictures.map(({ caption, png, width, trace }) => (
        <figure data-trace={trace}>
          <img src={`data:image/png;base64,${png}`} width={width} alt={caption || "A drawing"} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function WhereToLook({ feedback }: { feedback: Feedback }): VNode | null {
  const pointer = pointerOf(feedback);
  if (!pointer) return null;
  return (
    <>
      <p class={feedback.suspect ? undefined : "quiet"}>{pointer.heading}</p>
      {pointer.source && <div class="code suspect">{pointer.source}</div>}
      {pointer.sentences.length > 0 && <p>{pointer.sentences.join(" ")}</p>}
    </>
  );
}

function Explanation({ feedback }: { feedback: Feedback & Partial<CheckResult> }): VNode {
  const { problem, dialogue, log, pictures, hint } = feedback;
  const facts = [...factsOf(feedback), ...(log ? [["Printed", log.join("\n")]] : [])];
  const rows = facts.map(([label, text]) => [<b>{label}</b>, <span class="code">{text}</span>]);
  return (
    <>
      {problem && <p>{problem}</p>}
      {dialogue ? (
        <DialogueFacts {...feedback} dialogue={dialogue} />
      ) : (
        rows.length > 0 && <div class="facts">{rows}</div>
      )}
      <Pictures pictures={pictures} />
      {hint && (
        <p>
          <b>Hint:</b> {hint}
        </p>
      )}
      <WhereToLook feedback={feedback} />
    </>
  );
}

/** Why the code does not compile, or does not run. */
export function Trouble({ result }: OfResult): VNode {
  const { compileErrors, crash } = result;
  const more = compileErrors.length - MAX_COMPILE_ERRORS;
  const isStopped = stopsAtCompiling(result);
  return (
    <>
      {compileErrors.length > 0 && <Heading state="broken" title={compileHeading(result)} />}
      {compileErrors.slice(0, MAX_COMPILE_ERRORS).map((error) => (
        <div class="card broken">
          <b>{placeText(error)}</b>
          <div class="code">{printable(error.source)}</div>
          <p>{error.message}</p>
        </div>
      ))}
      {more > 0 && <p>And {more} more, which may go once these are fixed.</p>}
      {isStopped && <p class="quiet">{UNTIL_IT_COMPILES}</p>}
      {!isStopped && crash && hasUntoldCrash(result) && (
        <>
          <Heading state="broken" title="It does not run" />
          <div class="card broken" data-check={MAIN_SCENARIO} data-trace={crash.trace}>
            <Explanation feedback={crash} />
          </div>
        </>
      )}
    </>
  );
}

interface StepProps extends OfResult {
  step: StepResult;
  /** In place of its points. */
  figure?: string;
}

export function StepReport({ result, step, figure = outOf(step) }: StepProps): VNode {
  const { passed, failed, waiting } = outlineStep(result, step);
  return (
    <>
      <Heading state={step.state} title={step.title}>
        {figure}
      </Heading>
      <ul class="plain">
        {passed.map(({ title }) => (
          <li>
            <Mark state="done" /> {title}
          </li>
        ))}
      </ul>
      {failed.map((check) => (
        <div
          class="card"
          data-check={check.id}
          data-scope={result.step ?? ""}
          data-no-steps={check.hidden || step.id === STUDENT_TESTS_STEP.id || undefined}
          data-trace={check.trace}
        >
          <b>Not yet: {check.title}</b>
          <Explanation feedback={check} />
        </div>
      ))}
      {waiting.map((sentence) => (
        <div class="card">
          {failed.length === 0 && <b>Not yet: </b>}
          {sentence}
        </div>
      ))}
    </>
  );
}

function styleState({ style }: Graded): State {
  if (style.findings.length > 0) return "in-progress";
  return style.share === 1 ? "done" : "not-started";
}

export function StyleReport({ result }: OfResult): VNode {
  const { style } = result;
  if (!hasStyle(result)) return <p>Style is not graded in this assignment.</p>;
  const cards = style.categories.map(({ id, score, maxScore }) => {
    const findings = style.findings.filter(({ category }) => category === id);
    if (findings.length === 0) return null;
    return (
      <div class="card">
        <b>
          {categoryTitle(id)}: minus {maxScore - score}
        </b>
        <ul class="plain">
          {findings.map((finding) => (
            <li>
              <span class="quiet">{placeText(finding)}:</span> {finding.message}
            </li>
          ))}
        </ul>
      </div>
    );
  });
  const otherwise =
    style.share === 0 ? "Not yet: there is no code of yours to look at." : "Nothing to tidy.";
  return (
    <>
      <Heading state={styleState(result)} title="Style">
        {outOf(style)}
      </Heading>
      {style.findings.length > 0 ? cards : <p>{otherwise}</p>}
    </>
  );
}

function Bar({ state, title, points }: { state: State; title: string; points: Points }): VNode {
  const percent = points.maxScore > 0 ? Math.round((100 * points.score) / points.maxScore) : 0;
  return (
    <>
      <Mark state={state} />
      <span>{title}</span>
      <div class="bar">
        <div style={`width: ${percent}%`} />
      </div>
      <span>{outOf(points)}</span>
    </>
  );
}

/** A bar for each step, and one for style. */
export function ProgressBars({ result }: OfResult): VNode {
  return (
    <div class="steps">
      {result.steps.map((step) => (
        <Bar state={step.state} title={step.title} points={step} />
      ))}
      {hasStyle(result) && <Bar state={styleState(result)} title="Style" points={result.style} />}
    </div>
  );
}

export function Score({ result }: OfResult): VNode {
  return (
    <>
      <p>
        <b>Score: {outOf(result)}</b> ({breakdown(result)})
      </p>
      {caveats(result).map((caveat) => (
        <p class="quiet">{caveat}</p>
      ))}
    </>
  );
}

/** The score and the bars, beside what the code draws. */
export function Summary({ result, children }: OfResult & { children?: ComponentChildren }): VNode {
  const { picture } = result;
  const small = picture && [{ ...picture, width: SUMMARY_PICTURE_WIDTH }];
  return (
    <div class="summary">
      <div>
        <Score result={result} />
        <ProgressBars result={result} />
        {children}
      </div>
      <Pictures pictures={small} />
    </div>
  );
}

export function Next({ result }: OfResult): VNode {
  return (
    <div class="card next">
      <b>Next:</b> {result.next}
    </div>
  );
}
