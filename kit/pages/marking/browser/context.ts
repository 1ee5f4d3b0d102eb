import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CriterionKeys } from "./criterion-keys";
import type { MarkEditor } from "./editor";
import type { MarkingState } from "./state";
import type { WorkLoader } from "./work-loader";

/** Something that a marker does, by a key or by a button. */
export type Action = (marking: Marking) => unknown;

/** What every component and every action works with. */
export interface Marking {
  state: MarkingState;
  editor: MarkEditor;
  points: CriterionKeys;
  loader: WorkLoader;
  /** Does it, and draws the page again. */
  act(action: Action): void;
}

export const MarkingContext = createContext<Marking | undefined>(undefined);

export function useMarking(): Marking {
  return useContext(MarkingContext) as Marking;
}
