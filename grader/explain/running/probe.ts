// What runs inside the sandbox beside watched code. It is sent there as text, so it may use only its own parameters.

/** Each is a list, in JSON, that begins with its kind. */
export type ProbeEvent =
  | ["ran" | "true" | "false" | "NaN", place: number]
  /** A repair gave another value than the student's code: of the same type, or an odd one. */
  | ["differs" | "odd", repair: number]
  /** An outermost call into the student's code begins. */
  | ["call", routine: number, ...args: string[]]
  /** The one place whose values are wanted is about to run. */
  | ["visit"]
  | ["saw", part: number, value: string]
  | ["gave", value: string];

export interface Probe {
  tell(text: string): void;
  /** In a web page, the words for a node or an event. */
  named?(value: object): string | undefined;
  ran?(place: number): void;
}

/** Adds the functions that watched code calls. Each gives back the value that it is shown. */
export function equip(probe: Probe): Probe {
  const [MOST_VISITS, MOST_CALLS, MOST_ITEMS, MOST_LETTERS] = [100, 2000, 8, 60];
  const say = (...event: unknown[]): void => probe.tell(JSON.stringify(event));
  const known: Record<string, boolean[]> = { ran: [], true: [], false: [], NaN: [] };
  const once = (kind: string, place: number): void => {
    if (!known[kind][place]) say(kind, place);
    known[kind][place] = true;
  };
  const listed = (items: string[], count: number): string =>
    [...items, ...(count > items.length ? ["…"] : [])].join(", ");
  // No getter is called, since the student's code must do just what it did in the grade.
  const shown = (value: unknown, depth: number = 0): string => {
    if (typeof value === "string")
      return JSON.stringify(
        value.length > MOST_LETTERS ? `${value.slice(0, MOST_LETTERS)}…` : value,
      );
    if (typeof value === "function") return "a function";
    if (typeof value !== "object" || value === null) return String(value);
    const ofPage = probe.named?.(value);
    if (ofPage !== undefined) return ofPage;
    if (value instanceof Promise) return "a Promise";
    if (value instanceof Error) return `${value.name}(${shown(value.message)})`;
    if ("fillRect" in value) return "ctx";
    const inner = (item: unknown): string => shown(item, depth + 1);
    const most = depth > 1 ? 0 : MOST_ITEMS;
    if (Array.isArray(value)) return `[${listed(value.slice(0, most).map(inner), value.length)}]`;
    if (value instanceof Map || value instanceof Set)
      return `${value instanceof Map ? "Map" : "Set"} ${shown([...value], depth)}`;
    const keys = Object.keys(value);
    const field = (key: string): string =>
      `${key}: ${inner(Object.getOwnPropertyDescriptor(value, key)?.value)}`;
    return keys.length === 0 ? "{}" : `{ ${listed(keys.slice(0, most).map(field), keys.length)} }`;
  };
  const untold: { repairs: number[]; visits: number }[] = [];
  const isOdd = (own: unknown, other: unknown): boolean =>
    own !== undefined &&
    own === own &&
    (other !== other || (typeof own !== typeof other && typeof other !== "boolean"));
  const vary = (
    spot: number,
    own: unknown,
    repairs: number[],
    valueOf: (repair: number) => unknown,
  ): unknown => {
    const left = (untold[spot] ??= { repairs, visits: 0 });
    const isSame = (repair: number): boolean => {
      try {
        const other = valueOf(repair);
        if (Object.is(own, other) && left.visits < MOST_VISITS) return true;
        say(isOdd(own, other) ? "odd" : "differs", repair);
      } catch {
        say("odd", repair);
      }
      return false;
    };
    if (left.visits++ <= MOST_VISITS) left.repairs = left.repairs.filter(isSame);
    return own;
  };
  let [depth, calls, visits] = [0, 0, 0];
  const added = {
    vary,
    peek(part: number, valueOf: () => unknown): void {
      try {
        added.saw(part, valueOf());
      } catch {
        // It has no value here.
      }
    },
    ran: (place: number): void => void (known.ran[place] || once("ran", place)),
    asked: (place: number, value: unknown): unknown => (once(String(Boolean(value)), place), value),
    made: (place: number, value: unknown): unknown => (
      value !== value && once("NaN", place),
      value
    ),
    enter(routine: number, args: unknown[]): void {
      if (depth++ > 0 || calls++ > MOST_CALLS) return;
      visits = 0;
      say("call", routine, ...args.map((arg) => shown(arg)));
    },
    leave: (): number => depth--,
    visit: (): unknown => ++visits <= MOST_VISITS && say("visit"),
    saw: (part: number, value: unknown): unknown => (
      visits <= MOST_VISITS && say("saw", part, shown(value)),
      value
    ),
    gave: (value: unknown): unknown => (visits <= MOST_VISITS && say("gave", shown(value)), value),
  };
  return probe.ran ? probe : Object.assign(probe, added);
}
