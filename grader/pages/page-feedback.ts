// What a failed test says of its page.
import { printable, shortened } from "../base/words";
import type { Module } from "../compile/translation";
import type { Feedback } from "../result";
import { placesIn } from "../sandbox/fault";
import { placeText } from "../score/feedback-text";
import type { PageFacts, PageGap } from "./protocol";

const MAX_PART_LENGTH = 3000;

function hintFor(gap: PageGap): string {
  const source = "source" in gap ? printable(shortened(String(gap.source), 100)) : "";
  switch (gap.kind) {
    case "inner-text":
      return "Your code sets innerText, which the tests' page does not have. Use textContent.";
    case "module-script":
      return `The tests' page does not run a script with type="module"${source && `, such as ${source}`}. Unless the test loads it itself, remove that type.`;
    case "missing-file":
      return `The page could not load "${source}". Check the name against the file's own; capital letters matter.`;
    case "network":
      return `The page could not load ${source}, since graded code has no network. Put a copy of that file beside your own.`;
  }
}

/** An error in a script does not stop a test. It is the likeliest cause of what went wrong after it. */
function ofError({ message, stack }: NonNullable<PageFacts["error"]>, modules: Module[]): Feedback {
  const place = placesIn(String(stack), modules).at(0);
  const where = (place && placeText(place)) ?? "a script";
  return {
    problem: `The page had an error before this, in ${where}: ${printable(shortened(String(message), 300))}`,
    ...place,
  };
}

/** @param modules the hand-in's */
export function pageFeedback({ part, error, gap }: PageFacts = {}, modules: Module[]): Feedback {
  return {
    ...(part !== undefined && { page: printable(shortened(String(part), MAX_PART_LENGTH)) }),
    ...(gap && { hint: hintFor(gap) }),
    ...(error && ofError(error, modules)),
  };
}
