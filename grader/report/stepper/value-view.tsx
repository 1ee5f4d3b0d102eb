// One value: a list as numbered cells, an object as rows, and whatever a step changes as "old → new".
import type { VNode } from "preact";
import type { Compound, Value } from "../../trace/trace";
import { isSame, textOf } from "../../trace/values";
import { partOf, pathTo } from "./seen";

/** An object inside another is written on one line if it fits into this. */
const ONE_LINE = 34;
const NOUNS = { list: "array", object: "object", map: "map", set: "set", function: "function" };

interface ValueProps {
  value: Value;
  /** What it was before the step. It is undefined for what is new. */
  before: Value | undefined;
  /** How code would name it. */
  path: string;
  /** The objects that are shown already, each with its name there. */
  shown: Map<number, string>;
  isInner?: boolean;
}

function Plain({ value, before }: Pick<ValueProps, "value" | "before">): VNode {
  if (isSame(value, before)) return <span>{textOf(value)}</span>;
  const old = typeof before === "string" && [<del>{before}</del>, " → "];
  return (
    <span>
      {old}
      <ins>{textOf(value)}</ins>
    </span>
  );
}

function parts({ value, before, path, shown }: ValueProps & { value: Compound }): VNode {
  const { kind, type, entries, more } = value;
  const items = entries.map(([key, part]) => {
    const earlier = typeof before === "object" ? partOf(before, key) : undefined;
    return (
      <div>
        <dt>{kind === "set" ? "" : textOf(key)}</dt>
        <dd>
          {valueView({
            value: part,
            before: earlier,
            path: pathTo(path, value, key),
            shown,
            isInner: true,
          })}
        </dd>
      </div>
    );
  });
  return (
    <div class="compound">
      {type && <span class="type">{type}</span>}
      <dl class={kind === "list" || kind === "set" ? "cells" : "fields"}>{items}</dl>
      {more > 0 && <span class="type">and {more} more</span>}
    </div>
  );
}

/** No component, since `shown` must be filled in the order of reading. */
export function valueView(props: ValueProps): VNode {
  const { value, before, path, shown, isInner } = props;
  if (typeof value === "string") return <Plain value={value} before={before} />;
  const twin = shown.get(value.id);
  if (twin !== undefined)
    return (
      <span class="twin">
        the same {NOUNS[value.kind]} as {twin}
      </span>
    );
  shown.set(value.id, path);
  const isFlat = value.entries.every(([, part]) => typeof part === "string");
  const isSmall =
    (isInner || isSame(value, before)) &&
    isFlat &&
    value.kind !== "list" &&
    textOf(value).length <= ONE_LINE;
  if (isSmall || value.entries.length === 0) return <Plain value={value} before={before} />;
  return parts({ ...props, value });
}
