// Makes the code that is run in place of the student's: with a repair, or with calls to the probe.
import { grouped } from "../../base/lists";
import type { Module } from "../../compile/translation";
import { spliced } from "../../edits/small-edit";
import type { Splice } from "../../edits/small-edit";
import type { CodeMap, Place, Repair, Span } from "../code-map";

/** Code by the name of its module. */
export type Code = Record<string, string>;

interface Wrapper extends Span {
  file: string;
  start: string;
  finish: string;
}

/** Inner wrappers close before the outer ones, and open after them. */
function splicesOf(wrappers: Wrapper[], inner: Splice[]): Splice[] {
  const outerFirst = [...wrappers].sort((a, b) => a.at - b.at || b.end - a.end);
  const isReplaced = (at: number): boolean =>
    inner.some((splice) => splice.at < at && at < splice.at + splice.length);
  const kept = outerFirst.filter(({ at, end }) => !isReplaced(at) && !isReplaced(end));
  const closes = ({ at, length }: Splice): boolean =>
    length === 0 && kept.some(({ end }) => end === at);
  return [
    ...inner.filter(closes),
    ...kept.map(({ end, finish }) => ({ at: end, length: 0, text: finish })).reverse(),
    ...kept.map(({ at, start }) => ({ at, length: 0, text: start })),
    ...inner.filter((splice) => !closes(splice)),
  ];
}

function wrapperOf(place: Place, first: string, around: string): Wrapper {
  return place.role === "jump"
    ? { ...place, start: `{ ${first}; `, finish: "}" }
    : { ...place, start: ` (${first}, ${around}(`, finish: ")))" };
}

export class WatchedCode {
  /** @param opening the statement that gives a file its `__probe` */
  public constructor(
    private readonly modules: Module[],
    public readonly map: CodeMap,
    private readonly opening: string,
  ) {}

  /** @returns undefined if two of them change the same piece */
  public repaired(repairs: Repair[]): Code | undefined {
    const overlap = (a: Splice, b: Splice): boolean =>
      a.at <= b.at + b.length && b.at <= a.at + a.length;
    const clash = (a: Repair, b: Repair): boolean =>
      a !== b &&
      this.fileOf(a) === this.fileOf(b) &&
      a.splices.some((one) => b.splices.some((other) => overlap(one, other)));
    return repairs.some((a) => repairs.some((b) => clash(a, b)))
      ? undefined
      : this.built([], repairs);
  }

  /** Tells which places run, how each condition comes out, and where a NaN is made. */
  public counted(): Code {
    return this.built(
      this.map.places.map((place, index) => {
        const check = place.role === "condition" ? "asked" : "made";
        return wrapperOf(place, `__probe.ran(${index})`, `__probe.${check}(${index}, `);
      }),
    );
  }

  /** Tells of each outermost call, and of the values at one place. With a repair, only what the place gives. */
  public focused(place: Place, repair?: Repair): Code {
    const calls = this.map.routines.map((routine, index) => ({
      ...routine,
      start: `{ __probe.enter(${index}, [${routine.parameters.join()}]); try { ${routine.isExpression ? "return " : ""}`,
      finish: "} finally { __probe.leave(); } }",
    }));
    const first = ["__probe.visit()"];
    const parts: Wrapper[] = [];
    const code = this.codeOf(place.file);
    for (const [index, part] of repair ? [] : place.parts.entries()) {
      const [saw, text] = [`__probe.saw(${index}, `, code.slice(part.at, part.end)];
      const start = part.form === "shorthand" ? `${text}: ${saw}` : ` ${saw}`;
      if (part.form === "ahead") first.push(`__probe.peek(${index}, () => ${text})`);
      else parts.push({ ...part, file: place.file, start, finish: ")" });
    }
    const own = wrapperOf(place, first.join(), "__probe.gave(");
    return this.built([...calls, own, ...parts], repair && [repair]);
  }

  /** Tells which of these repairs would ever give another value than the expression that it is in. */
  public varied(repairs: Repair[]): Code {
    const spots = grouped(repairs, (repair) => `${this.fileOf(repair)} ${repair.within?.at}`);
    const wrappers = [...spots.values()].map((own, spot): Wrapper => {
      const [file, { at, end }] = [this.fileOf(own[0]), own[0].within as Span];
      const text = this.codeOf(file).slice(at, end);
      const indexes = own.map((repair) => repairs.indexOf(repair));
      const cases = own.map(({ splices }, index) => {
        const varied = spliced(
          text,
          splices.map((splice) => ({ ...splice, at: splice.at - at })),
        );
        return `case ${indexes[index]}: return (${varied});`;
      });
      const finish = `), [${indexes.join()}], (__repair) => { switch (__repair) { ${cases.join("")} } })`;
      return { file, at, end, start: ` __probe.vary(${spot}, (`, finish };
    });
    return this.built(wrappers);
  }

  private codeOf(file: string): string {
    return this.modules.find(({ name }) => name === file)?.code ?? "";
  }

  private fileOf({ place }: Repair): string {
    return this.map.places[place].file;
  }

  private built(wrappers: Wrapper[], repairs: Repair[] = []): Code {
    const result: Code = {};
    for (const { name, code } of this.modules) {
      const own = wrappers.filter(({ file }) => file === name);
      const inner = repairs.flatMap((repair) =>
        this.fileOf(repair) === name ? repair.splices : [],
      );
      if (own.length + inner.length === 0) continue;
      const text = spliced(code, splicesOf(own, inner));
      result[name] =
        own.length === 0
          ? text
          : text.replace(/^("use strict";)?/, (strict) => strict + this.opening);
    }
    return result;
  }
}
