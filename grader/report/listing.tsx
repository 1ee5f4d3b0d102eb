import type { ComponentChildren, VNode } from "preact";
import { printable } from "../base/words";
import { Heading } from "./html-parts";

/** Something to say under a line. */
export interface LineNote {
  file?: string;
  line?: number;
  message: ComponentChildren;
  className?: string;
}

interface ListingProps {
  name: string;
  lines: ComponentChildren[];
  /** Those about other files are passed over. */
  notes?: LineNote[];
}

export function linesOf(text: string): string[] {
  return printable(text).trimEnd().split("\n");
}

/** A file with its line numbers, and each note under its line. */
export function Listing({ name, lines, notes = [] }: ListingProps): VNode {
  const own = notes.filter(({ file }) => file === name);
  const rows = lines.map((code, index) => {
    // A note on a line that is no longer there goes under the last.
    const under = own.filter(({ line = 0 }) => Math.min(line, lines.length) === index + 1);
    return (
      <>
        <div class={under.length > 0 ? "line code marked" : "line code"}>{code}</div>
        {under.map(({ message, className }) => (
          <div class={className ? `card ${className}` : "card"}>{message}</div>
        ))}
      </>
    );
  });
  return (
    <section class="file" data-file={name}>
      <Heading title={name} />
      <div class="listing">{rows}</div>
    </section>
  );
}
