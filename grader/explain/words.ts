// The sentence for each thing that can be seen at a line. Each says what happened there, and none says what to write.
import type { Observation } from "./finding";

const REMARKS: Record<Exclude<Observation["kind"], "lasting">, string> = {
  "sort": "By itself, sort() puts items in the order of their text, where 10 comes before 9.",
  "binding":
    'This line takes a method away from its object. When the method is called later, "this" is not that object.',
  "truthiness": 'In a condition, 0 and "" count as false, just as a missing value does.',
  "copy":
    "Two names now mean the same list or object, so a change through one shows through the other.",
  "NaN":
    'This is the first line that made NaN, which means "not a number". Any sum with NaN in it is NaN too.',
  "step": "A step seems to be missing near this line. The line itself may be right.",
  "moved": "This line may be right in itself. Look at when it runs, and how often.",
  "early": "This line may be right in itself. Look at when it runs, and what happens after it.",
  "shared":
    "There is only one of these for all the objects of the class, so a new object starts with what the last one left.",
  "called":
    "The brackets call this function at once. Only what it returns is handed over to be called later.",
  "unfilled-template": "Between plain quotes, ${...} is ordinary text, and is not filled in.",
  "never-true": "This condition was not true in any check that we watched.",
  "never-false": "This condition was not false in any check that we watched.",
  "unused-result":
    "This line works out a new value, and nothing keeps it. The old value stays as it was.",
  "unused-value": "This line gives a variable a value that nothing reads afterwards.",
  "falls-through": "After this line, the code goes on into the next case.",
  "unawaited-callback":
    "This method does not wait for an async function, so the lines after it run first.",
  "caret":
    "In JavaScript, ^ does not raise a number to a power. It compares the bits of two whole numbers.",
};

export function remarkOn(observation: Observation): string {
  if (observation.kind !== "lasting") return REMARKS[observation.kind];
  const name = observation.subject.replace(/^exports\./, "");
  return `This line changes ${name}, and the change is still there after the call has ended.`;
}
