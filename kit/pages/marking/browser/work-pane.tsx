// The student's work, with the comments under their lines and passages.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { stopsAtCompiling } from "../../../../grader";
import type { Graded } from "../../../../grader";
import {
  addStepButtons,
  Heading,
  Report,
  StepReport,
  Summary,
  Trouble,
} from "../../../../grader/report";
import { Code, Document, Games } from "../../class/student-work";
import type { WorkView } from "../protocol";
import { commentOnLine, openFile, play, playtest } from "./actions";
import { Button } from "./button";
import { useMarking } from "./context";
import { GameFrame } from "./game-frame";
import { hideName, traceWithoutName } from "./hide-name";
import { PLACES, pointAt, scrollToTop, showDocument } from "./work-cursor";

function PlayButtons({ view, file }: { view: WorkView; file: string }): VNode | null {
  if (!view.playable.includes(file)) return null;
  return (
    <>
      <Button does={(marking) => play(marking, file)} shortcut="g">
        {view.isWebPage ? "Open the page" : "Play"}
      </Button>{" "}
      {file !== "" && view.hasPlaytest && (
        <Button does={(marking) => playtest(marking, file)} shortcut="b">
          Playtest
        </Button>
      )}
    </>
  );
}

function Playing({ file, isWebPage }: { file: string; isWebPage?: boolean }): VNode {
  useLayoutEffect(scrollToTop, []);
  return (
    <section class="playing">
      <p class="quiet">
        Click the {isWebPage ? "page" : "game"}, or press <kbd>G</kbd>, to{" "}
        {isWebPage ? "use it" : "play"}. <kbd>Esc</kbd> takes the keys back, and <kbd>g</kbd> closes
        it.
      </p>
      <GameFrame kind="game" file={file} isWebPage={isWebPage} />
    </section>
  );
}

/** Steps that pass need no reading. */
function Checks({ view, result }: { view: WorkView; result: Graded }): VNode {
  const unfinished = result.steps.filter(({ state }) => state !== "done");
  return (
    <section>
      <Heading title="The grader's own report" />
      <Summary result={result}>
        <PlayButtons view={view} file="" />
      </Summary>
      <Trouble result={result} />
      {!stopsAtCompiling(result) &&
        unfinished.map((step) => <StepReport result={result} step={step} />)}
    </section>
  );
}

function Work({ view }: { view: WorkView }): VNode {
  const { state, loader } = useMarking();
  const { playing, playtested = view.playable.at(0) } = loader.shown;
  const { result, work, notices, changes } = view;
  const remarks = state.remarks();
  // Most keys leave the comments alone, and the code may be thousands of lines.
  const code = useMemo(
    () => work && <Code work={work} remarks={remarks} />,
    [work, JSON.stringify(remarks)],
  );
  if (state.student.isAbsent)
    return (
      <div class="card">
        Nothing was handed in. Press <kbd>o</kbd> to excuse this student, or to set a score.
      </div>
    );
  if (result.status !== "graded" || !work) return <Report result={result} />;

  const playtestOf = (file: string): VNode | false =>
    state.showsPlaytests &&
    view.hasPlaytest === true &&
    file === playtested && (
      <div class="playtest">
        <GameFrame kind="playtest" file={file} />
      </div>
    );
  const linkTo = (file: string): VNode => (
    <Button does={(marking) => openFile(marking, file)} shortcut="d">
      {file}
    </Button>
  );
  return (
    <>
      {playing !== undefined && <Playing key={playing} file={playing} isWebPage={view.isWebPage} />}
      {notices.map((notice) => (
        <div class="card">{notice}</div>
      ))}
      {changes && <section class="changes" dangerouslySetInnerHTML={{ __html: changes }} />}
      {work.games && (
        <Games
          games={work.games}
          beside={(file) => <PlayButtons view={view} file={file} />}
          below={playtestOf}
        />
      )}
      {work.documents.map((document) => (
        <Document document={document} remarks={remarks} linkTo={linkTo} />
      ))}
      <Checks view={view} result={result} />
      {code}
    </>
  );
}

export function WorkPane(): VNode {
  const { state, loader, act } = useMarking();
  const { key, view, trouble } = loader.shown;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollToTop();
    if (state.isAcross) showDocument(state.part);
  }, [key, view === undefined]);
  useLayoutEffect(() => {
    if (state.hidesNames && pane.current) hideName(pane.current, state.student);
    addStepButtons(pane.current as HTMLElement, (trace) =>
      state.hidesNames ? traceWithoutName(trace, state.student) : trace,
    );
  }, [key, view]);
  const onClick = ({ target, offsetX }: MouseEvent): void => {
    const line = (target as Element).closest(PLACES);
    if (!line) return;
    pointAt(line);
    const isOnNumber = target === line && offsetX < parseFloat(getComputedStyle(line).paddingLeft);
    if (isOnNumber) act(commentOnLine);
  };
  return (
    <main
      id="work"
      ref={pane}
      tabIndex={-1}
      aria-label="The student's work"
      data-student={view && state.student.id}
      onClick={onClick}
    >
      {view ? <Work key={key} view={view} /> : trouble && <div class="card broken">{trouble}</div>}
    </main>
  );
}
