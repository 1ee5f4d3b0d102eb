import type { VNode } from "preact";
import { listed } from "../../grader/base";
import {
  linesOf,
  Listing,
  Next,
  ProgressBars,
  reportPage,
  Score,
  Trouble,
} from "../../grader/report";
import { stopsAtCompiling } from "../../grader";
import type { Graded } from "../../grader";
import type { Submission } from "./submission";

const IF_NO_TIME = "If you have no time left, you can download it as it is.";

function adviceOn({
  result,
  warnings,
}: Submission): [className: string, lead: string, rest: string] {
  if (result.deduction)
    return [
      "card broken",
      "Do not hand this in yet.",
      `Fix ${result.deduction.reason === "does-not-work" ? "the checks that fail" : "the error"} first, and then pack it again. ${IF_NO_TIME}`,
    ];
  if (warnings.length > 0)
    return [
      "card",
      "It is not complete yet.",
      `Add what is missing, and then pack it again. ${IF_NO_TIME}`,
    ];
  return [
    "card next",
    "Download it, and send that file where your instructor says.",
    "This page sends nothing.",
  ];
}

/** The extension puts a button in each place that names a file to download or print. */
function Advice({ submission }: { submission: Submission }): VNode {
  const { result, archive, listing, seal } = submission;
  const [className, lead, rest] = adviceOn(submission);
  return (
    <div class={className}>
      <b>{lead}</b> {rest}
      <p data-packed={result.assignment} data-seal={seal}>
        <span data-download={archive} /> <span data-print={listing} />{" "}
        <span data-download={listing} />
      </p>
      <p class="quiet">
        Among your files it is {archive}. Beside it is a listing that you can print.
      </p>
    </div>
  );
}

export function SubmissionReport({ submission }: { submission: Submission }): VNode {
  const { result, warnings, packed, leftOut } = submission;
  const compiles = !stopsAtCompiling(result);
  const canGainMore = result.score < result.maxScore && compiles && warnings.length === 0;
  return (
    <>
      <p>
        <b>Files:</b> {listed(packed)}.
      </p>
      {leftOut.length > 0 && (
        <p class="quiet">Left out, as the assignment does not use them: {listed(leftOut)}.</p>
      )}
      <Trouble result={result} />
      {compiles && <ProgressBars result={result} />}
      <Score result={result} />
      {warnings.length > 0 && (
        <div class="card">
          <b>Not yet ready:</b>
          <ul>
            {warnings.map((warning) => (
              <li>{warning}</li>
            ))}
          </ul>
        </div>
      )}
      {canGainMore && <Next result={result} />}
      <Advice submission={submission} />
    </>
  );
}

export function listingPage({ title, files = [] }: Graded): string {
  const listings = files.map(({ name, text }) => <Listing name={name} lines={linesOf(text)} />);
  return reportPage({ title }, listings);
}
