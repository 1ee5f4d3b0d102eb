// What is typed into a form outlasts Escape, a reload and a closed tab, until the form is saved.
import { useState } from "preact/hooks";
import { useMarking } from "./context";

export interface Draft<Fields> {
  fields: Fields;
  /** Whether the form began with what was typed before. */
  isRestored: boolean;
  change(changes: Partial<Fields>): void;
  discard(): void;
}

/** @param about what the form is for, and for whom */
export function useDraft<Fields extends Record<string, string>>(
  about: string,
  blank: Fields,
): Draft<Fields> {
  const key = `draft ${useMarking().state.connection.token} ${about}`;
  const [{ fields, isRestored }, setDraft] = useState(() => {
    const kept = JSON.parse(localStorage.getItem(key) ?? "[]") as [string, string][];
    return { fields: { ...blank, ...Object.fromEntries(kept) }, isRestored: kept.length > 0 };
  });
  const keep = (typed: Fields, stillRestored: boolean): void => {
    if (Object.keys(blank).every((name) => typed[name] === blank[name]))
      localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(Object.entries(typed)));
    setDraft({ fields: typed, isRestored: stillRestored });
  };
  return {
    fields,
    isRestored,
    change: (changes) => keep({ ...fields, ...changes }, isRestored),
    discard: () => keep(blank, false),
  };
}
