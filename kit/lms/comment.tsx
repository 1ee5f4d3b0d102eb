// Our part of a comment in a gradebook. It is marked off, so that the next one replaces it and keeps the teacher's.
import { markupOf } from "../../grader/report";

const START = "Feedback from Bullseye:";
const END = "End of Bullseye's feedback.";
/** An export may have lost the tags. Earlier releases wrote no end, and could leave several. */
const OURS = /(<p>)?Feedback from Bullseye:([^]*End of Bullseye\S{1,6}s feedback\.(<\/p>)?|[^]*)/;

export function hasOurComment(comment: string = ""): boolean {
  return OURS.test(comment);
}

export function withOurComment(comment: string = "", lines: string[]): string {
  const ours = markupOf([START, ...lines, END].map((line) => <p>{line}</p>));
  return comment.replace(OURS, " ").trim() + ours;
}

/** The score that our comment gives, if there is one. */
export function scoreInComment(comment: string = ""): number | undefined {
  const scores = [...comment.matchAll(/Feedback from Bullseye:\D*Score: ([\d.]+)\//g)];
  return scores.length === 0 ? undefined : Number(scores.at(-1)?.[1]);
}

/** For a system whose comments are plain text. */
export function asOurComment(lines: string[]): string {
  return [START, ...lines, END].join("\n");
}

/** Whether all of a comment is ours, and not only a quotation of ours. */
export function isOurComment(comment: string): boolean {
  return comment.trim().startsWith(START) && /feedback\.\s*$/.test(comment);
}

/** By this last line, a later run knows what was sent. */
export function referenceLine(reference: string): string {
  return `Reference: ${reference}`;
}

export function referenceIn(comment: string): string | undefined {
  return /Reference: ([\w-]+)(?:\s|<[^>]*>)*End of Bullseye\S{1,6}s feedback\.(?![^]*End of Bullseye)/.exec(
    comment,
  )?.[1];
}
