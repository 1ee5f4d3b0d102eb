// Saves a game into the text that it was opened from. Whatever was not edited stays, letter for letter.
import type { Game, Use } from "../given/game";
import type { PartDescription } from "../given/parts";
import { entriesOfUse, FILE_VERSION, GAME, sameName } from "./description";
import type { Data, Entry } from "./description";
import { originOf } from "./keys";
import { readAsWritten } from "./read";
import type { Origin } from "./read";
import { textOfValue } from "./values";
import { linesOf, wrapped, writeGame } from "./write";
import { escapedText, tidied } from "./xml";
import type { XmlElement } from "./xml";

/** A child with the comments that belong to it: those above it, and one on its own line after it. */
interface Piece {
  element?: XmlElement;
  before: string;
  body: string;
  after: string;
}

const COMMENT = /<!--[^]*?-->/g;
const COMMENT_ON_THE_LINE = /^([ \t]*<!--((?!-->).)*-->)*/;

/** The content of one element, while it is being changed. */
class Content {
  public pieces: Piece[] = [];
  private readonly rest: string;
  private readonly indent: string;

  public constructor(
    private readonly source: string,
    private readonly element: XmlElement,
  ) {
    const [start, first, last] = element.span;
    let at = first;
    for (const child of element.children) {
      const [from, , , to] = child.span;
      const [after] = COMMENT_ON_THE_LINE.exec(source.slice(to, last)) ?? [""];
      this.pieces.push({
        element: child,
        before: source.slice(at, from),
        body: source.slice(from, to),
        after,
      });
      at = to + after.length;
    }
    this.rest = source.slice(at, last);
    const own = /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start) + 1, start))?.[0];
    this.indent = /\n([ \t]*)$/.exec(this.pieces.at(0)?.before ?? "")?.[1] ?? `${own}  `;
  }

  public all(tag: string): Piece[] {
    return this.pieces.filter(({ element }) => element && sameName(element.tag, tag));
  }

  public fresh(lines: string[]): Piece[] {
    const newLine = `\n${this.indent}`;
    return lines.length === 0 ? [] : [{ before: newLine, body: lines.join(newLine), after: "" }];
  }

  /** Puts pieces in the places of all with a tag. Any more follow the last. */
  public replace(tag: string, pieces: Piece[]): void {
    const places = this.all(tag);
    this.pieces = this.pieces.flatMap((piece) => {
      const place = places.indexOf(piece);
      return place < 0
        ? piece
        : pieces.slice(place, place === places.length - 1 ? undefined : place + 1);
    });
    if (places.length === 0) this.pieces.push(...pieces);
  }

  public toString(): string {
    const inside = this.pieces.map(({ before, body, after }) => before + body + after).join("");
    return withContent(this.source, this.element, inside + this.rest);
  }
}

function withContent(
  source: string,
  { span: [start, first, last, end], name }: XmlElement,
  content: string,
): string {
  const opening = source.slice(start, first);
  if (first < end || content === "") return opening + content + source.slice(last, end);
  return `${opening.replace(/\s*\/>$/, ">")}${content}</${name}>`;
}

class Rewriter {
  public constructor(
    private readonly source: string,
    private readonly origins: Map<string, Origin>,
    private readonly parts: PartDescription[],
  ) {}

  /** @param old the data that was read from this element */
  public text(entries: Entry[], data: Data, old: Data, element: XmlElement): string {
    const content = new Content(this.source, element);
    this.change(entries, data, old, content);
    return String(content);
  }

  private change(entries: Entry[], data: Data, old: Data, content: Content): void {
    for (const entry of entries) {
      const fresh = (): Piece[] => content.fresh(linesOf([entry], data, this.parts));
      const piece = content.all(entry.tag ?? "").at(-1);
      if (entry.is === "list") this.changeList(entry, data[entry.key] as Data[], content);
      else if (entry.is === "part") this.changePart(entry, data, old, content);
      else if (entry.is === "group") {
        const isEdited =
          String(linesOf([entry], data, this.parts)) !== String(linesOf([entry], old, this.parts));
        if (piece?.element) piece.body = this.text(entry.entries, data, old, piece.element);
        else if (isEdited) content.replace(entry.tag, fresh());
      } else {
        const text = textOfValue(entry.field, data[entry.key]);
        if (text === textOfValue(entry.field, old[entry.key])) continue;
        if (piece) this.setText(piece, text);
        else content.replace(entry.tag, fresh());
      }
    }
  }

  private setText(piece: Piece, text: string): void {
    const element = piece.element as XmlElement;
    const inside = this.source.slice(element.span[1], element.span[2]);
    const comments = inside.replace(/<!\[CDATA\[[^]*?\]\]>/g, "").match(COMMENT) ?? [];
    piece.body = withContent(this.source, element, escapedText(text) + comments.join(""));
  }

  private changeList(
    { tag, entries }: Extract<Entry, { is: "list" }>,
    items: Data[],
    content: Content,
  ): void {
    const known = content.all(tag);
    const pieces = items.flatMap((item) => {
      const origin = this.origins.get(originOf(item));
      const piece = origin && known.find(({ element }) => element === origin.element);
      if (!origin || !piece) return content.fresh(wrapped(tag, linesOf(entries, item, this.parts)));
      return { ...piece, body: this.text(entries, item, origin.data, origin.element) };
    });
    content.replace(tag, pieces);
  }

  private changePart(
    entry: Extract<Entry, { is: "part" }>,
    data: Data,
    old: Data,
    content: Content,
  ): void {
    const [use, oldUse] = [data[entry.key], old[entry.key]] as (Use | undefined)[];
    if (!use && !oldUse) return;
    const piece = entry.tag === undefined ? undefined : content.all(entry.tag).at(-1);
    if (!use || (entry.tag && !piece))
      return content.replace(String(entry.tag), content.fresh(linesOf([entry], data, this.parts)));
    const inner = piece?.element ? new Content(this.source, piece.element) : content;
    const parameters: Entry = {
      is: "group",
      tag: "Parameters",
      entries: entriesOfUse(entry.kind, use, this.parts),
    };
    if (use.type === oldUse?.type)
      this.change([parameters], use.parameters, oldUse.parameters, inner);
    else {
      const type = inner.all("Type").at(-1);
      if (type) this.setText(type, use.type);
      else inner.replace("Type", inner.fresh([`<Type>${escapedText(use.type)}</Type>`]));
      inner.replace(
        "Parameters",
        inner.fresh(
          parameters.entries.length > 0 ? linesOf([parameters], use.parameters, this.parts) : [],
        ),
      );
    }
    if (piece) piece.body = String(inner);
  }
}

/** @param opened the text from which the game and its keys came, if any */
export function rewriteGame(game: Game, parts: PartDescription[], opened: string = ""): string {
  const source = tidied(opened);
  const { origins, hasVersion } = readAsWritten(source, parts);
  const root = origins.get("");
  if (!root) return writeGame(game, parts);
  const text = new Rewriter(source, origins, parts).text(
    GAME,
    game as unknown as Data,
    root.data,
    root.element,
  );
  const [start, , , end] = root.element.span;
  // It is saved as UTF-8, and with speeds that must not be scaled again.
  const head = source
    .slice(0, start)
    .replace(/^(<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8)[^"']*/i, "$1UTF-8");
  return (
    head +
    (hasVersion ? text : text.replace(/^<[^\s/>]+/, `$& version="${FILE_VERSION}"`)) +
    source.slice(end)
  );
}
