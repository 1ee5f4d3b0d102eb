import type { Prototype, Use } from "../game";
import type { Behaviours, Kind, Part } from "../parts";

/** Makes behaviours from the table. It is the only place where the engine meets a part's name. */
export class PartFactory {
  /** A behaviour knows a prototype by the first id that it had, so that a new id leaves the behaviour running. */
  private firstIds = new Map<string, string>();
  private edits = 0;

  public constructor(private readonly parts: Part[]) {}

  public make<PartKind extends Kind>(
    kind: PartKind,
    use: Use | undefined,
  ): Behaviours[PartKind] | undefined {
    return (
      use && (this.partFor(kind, use).create(this.valuesOf(kind, use)) as Behaviours[PartKind])
    );
  }

  /** The same for uses that would make the same behaviour. */
  public recipeOf(kind: Kind, use: Use | undefined): string {
    return use ? JSON.stringify([use.type, this.valuesOf(kind, use)]) : "";
  }

  /** The id that a prototype has now, by the one that a behaviour knows. */
  public presentId(known: string): string {
    for (const [id, first] of this.firstIds) if (first === known) return id;
    return known;
  }

  public revise(prototypes: Prototype[], successors: Map<Prototype, Prototype>): void {
    const kept = new Map(
      [...successors].map(([old, { id }]) => [id, this.firstIds.get(old.id) ?? old.id]),
    );
    this.edits++;
    // No id has a space, so that of a new prototype cannot be one that is known already.
    this.firstIds = new Map(
      prototypes.map(({ id }) => [id, kept.get(id) ?? `${id} ${this.edits}`]),
    );
  }

  private partFor(kind: Kind, { type }: Use): Part {
    const part = this.parts.findLast(
      (candidate) => candidate.kind === kind && candidate.type === type,
    );
    if (!part) throw new Error(`The table has no ${kind} called ${type}.`);
    return part;
  }

  /** A parameter that is left out has its initial value. */
  private valuesOf(kind: Kind, use: Use): Record<string, unknown> {
    const values: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(this.partFor(kind, use).parameters)) {
      const value = use.parameters[name] ?? field.initial;
      values[name] =
        field.kind === "reference" ? (this.firstIds.get(String(value)) ?? value) : value;
    }
    return values;
  }
}
