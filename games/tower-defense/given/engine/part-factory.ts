import type { Use } from "../game";
import type { Behaviours, Kind, Part } from "../parts";

/** Makes behaviours from the table. It is the only place where the engine meets a part's name. */
export class PartFactory {
  public constructor(private readonly parts: Part[]) {}

  private partFor(kind: Kind, { type }: Use): Part {
    const part = this.parts.findLast(
      (candidate) => candidate.kind === kind && candidate.type === type,
    );
    if (!part) throw new Error(`The table has no ${kind} called ${type}.`);
    return part;
  }

  /** A parameter that is left out has its initial value. */
  public make<PartKind extends Kind>(
    kind: PartKind,
    use: Use | undefined,
  ): Behaviours[PartKind] | undefined {
    if (!use) return undefined;
    const part = this.partFor(kind, use);
    const values = Object.entries(part.parameters).map(([name, { initial }]) => [
      name,
      use.parameters[name] ?? initial,
    ]);
    return part.create(
      Object.fromEntries(values) as Record<string, unknown>,
    ) as Behaviours[PartKind];
  }
}
