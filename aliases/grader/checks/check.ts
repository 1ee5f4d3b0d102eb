// Now "bullseye-kit/checks", where a mistake is an object and not a pair.
import * as checks from "bullseye-kit/checks";

export {
  checksFor,
  colourGap,
  figuresIn,
  ILLEGIBLE,
  mainScenario,
  readCanvas,
  wordsIn,
} from "bullseye-kit/checks";
export type {
  CanvasText,
  CheckContext as Trial,
  Colour,
  Drawing,
  Figure,
  Marker,
  Raster,
  Span,
  WatchedCall,
} from "bullseye-kit/checks";

export type Mistake = [fits: boolean, hint: string];

export interface Shortfall extends Omit<checks.Mismatch, "mistakes"> {
  mistakes?: Mistake[];
}

function mistakesIn({ mistakes }: Partial<Shortfall>): checks.Mistake[] | undefined {
  return mistakes?.map(([when, hint]) => ({ when, hint }));
}

export function demand(holds: boolean, explain: () => Shortfall): asserts holds {
  checks.demand(holds, () => {
    const shortfall = explain();
    return { ...shortfall, mistakes: mistakesIn(shortfall) };
  });
}

export function demandAnswer(
  got: unknown,
  expected: unknown,
  explain?: () => Partial<Shortfall>,
): void {
  checks.demandAnswer(got, expected, () => {
    const shortfall = explain?.() ?? {};
    return { ...shortfall, mistakes: mistakesIn(shortfall) };
  });
}
