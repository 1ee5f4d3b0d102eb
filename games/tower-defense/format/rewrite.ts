// Saves a game into the text that it was opened from. Whatever was not edited stays, letter for letter.
import type { Game, Prototype, Use } from "../given/game";
import type { Kind, PartDescription } from "../given/parts";
import { entriesOfUse, GAME, partOf, sameName } from "./description";
import type { Data, Entry } from "./description";
import { originOf } from "./keys";
import { OLD_SPEED_UNIT, scaledSpeed } from "./old-speeds";
import { readAsWritten } from "./read";
import type { Origin } from "./read";
import { textOfValue, valueFromText } from "./values";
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
    const entries = entriesOfUse(entry.kind, use, this.parts);
    const group: Entry = { is: "group", tag: "Parameters", entries };
    if (use.type === oldUse?.type) this.change([group], use.parameters, oldUse.parameters, inner);
    else this.changeType(entry.kind, use, oldUse, inner);
    if (piece) piece.body = String(inner);
  }

  /** The parameters that both types have stay as they are written. */
  private changeType(kind: Kind, use: Use, oldUse: Use | undefined, content: Content): void {
    const type = content.all("Type").at(-1);
    if (type) this.setText(type, use.type);
    else content.replace("Type", content.fresh([`<Type>${escapedText(use.type)}</Type>`]));

    const entries = entriesOfUse(kind, use, this.parts);
    const piece = content.all("Parameters").at(-1);
    const inner = piece?.element && new Content(this.source, piece.element);
    const isWanted = (tag: string): boolean =>
      entries.some((each) => sameName(each.tag ?? "", tag));
    if (!piece || !inner || !piece.element?.children.some(({ tag }) => isWanted(tag))) {
      const lines = linesOf(entries, use.parameters, this.parts);
      const fresh = lines.length > 0 ? wrapped("Parameters", lines) : [];
      return content.replace("Parameters", content.fresh(fresh));
    }
    const oldPart = oldUse && partOf(kind, oldUse.type, this.parts);
    for (const name of Object.keys(oldPart?.parameters ?? {}))
      if (!isWanted(name)) inner.replace(name, []);
    this.change(entries, use.parameters, valuesIn(inner, entries), inner);
    piece.body = String(inner);
  }
}

/** What these entries would read from an element as it stands. */
function valuesIn(content: Content, entries: Entry[]): Data {
  const values: Data = {};
  for (const entry of entries) {
    if (entry.is !== "value") continue;
    const text = content.all(entry.tag).at(-1)?.element?.text.trim();
    if (text) values[entry.key] = valueFromText(entry.field, text);
    else if (entry.field.isOptional) values[entry.key] = entry.field.initial;
  }
  return values;
}

/** A file without a version stays so, and keeps its own unit of speed. */
function withOldSpeeds(game: Game, origins: Map<string, Origin>): Game {
  const prototypes = game.prototypes.map((prototype) => {
    const speed = scaledSpeed(prototype, 1 / OLD_SPEED_UNIT);
    if (speed === undefined || !prototype.movement) return prototype;
    const old = origins.get(originOf({ key: prototype.key }))?.data as Prototype | undefined;
    const isUnedited = old && scaledSpeed(old, OLD_SPEED_UNIT) === scaledSpeed(prototype, 1);
    const Speed = isUnedited ? old.movement?.parameters.Speed : speed;
    const parameters = { ...prototype.movement.parameters, Speed };
    return { ...prototype, movement: { ...prototype.movement, parameters } };
  });
  return { ...game, prototypes };
}

/** @param opened the text from which the game and its keys came, if any */
export function rewriteGame(game: Game, parts: PartDescription[], opened: string = ""): string {
  const source = tidied(opened);
  const { origins, hasVersion } = readAsWritten(source, parts);
  const root = origins.get("");
  if (!root) return writeGame(game, parts);
  const text = new Rewriter(source, origins, parts).text(
    GAME,
    (hasVersion ? game : withOldSpeeds(game, origins)) as unknown as Data,
    root.data,
    root.element,
  );
  const [start, , , end] = root.element.span;
  // Tidying moves only what stands before the root.
  const head = opened.replace(/^\uFEFF/, "").slice(0, start);
  return head + text + source.slice(end);
}
