// The names by which a game file finds a part.
import { asCode, listed } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import type { PartMaker, TowerDefense } from "../api";

export interface Names {
  kind: string;
  type: string;
  parameters: string[];
}

/** How the handout names each part. */
export const NAMES: Record<PartMaker, Names> = {
  homingMovement: {
    kind: "movement",
    type: "HomingMovement",
    parameters: ["Speed", "TargetX", "TargetY"],
  },
  furthestRotation: { kind: "rotation", type: "FurthestRotation", parameters: ["Range"] },
  slowEffect: { kind: "effect", type: "SlowEffect", parameters: ["Factor", "Duration"] },
  savingsCondition: { kind: "condition", type: "SavingsCondition", parameters: ["Amount"] },
  interestAction: { kind: "action", type: "InterestAction", parameters: ["Percent"] },
};

function namesOf({ run }: CheckContext<TowerDefense>, maker: PartMaker): Names {
  return run(
    { called: `${maker}()`, member: maker },
    (code, name) => {
      const { kind, type, parameters } = code[name]();
      // definePart gives every condition a Classification.
      const own = Object.keys(parameters).filter((key) => key !== "Classification");
      return { kind, type, parameters: own };
    },
    maker,
  );
}

function misnamed(maker: PartMaker, own: Names): Mismatch {
  return {
    called: `${maker}()`,
    member: maker,
    expected: asCode(NAMES[maker]),
    got: asCode(own),
    mistakes: [
      {
        when: true,
        hint: "A game file finds a part by its kind, its type and the names of its parameters, so they must be exactly as in the handout.",
      },
    ],
  };
}

/** Further parameters of the student's own are welcome. */
export function isNamedAs(own: Names, { kind, type, parameters }: Names): boolean {
  return (
    own.kind === kind &&
    own.type === type &&
    parameters.every((name) => own.parameters.includes(name))
  );
}

/** The student's name for each of the handout's parameters, so that a misspelt part is still judged by what it does. */
export function spellingsOf(
  context: CheckContext<TowerDefense>,
  maker: PartMaker,
): Record<string, string> {
  const [own, { kind, parameters }] = [namesOf(context, maker), NAMES[maker]];
  const alike = parameters.map((name) =>
    own.parameters.includes(name)
      ? name
      : own.parameters.find((other) => other.toLowerCase() === name.toLowerCase()),
  );
  const spare = own.parameters.filter((name) => !alike.includes(name));
  const spellings = alike.flatMap((name) => name ?? spare.shift() ?? []);
  demand(own.kind === kind && spellings.length === parameters.length, () => misnamed(maker, own));
  return Object.fromEntries(parameters.map((name, index) => [name, spellings[index]]));
}

export function tableOf({ run }: CheckContext<TowerDefense>): Names[] {
  return run({ called: "myParts()", member: "myParts" }, (code) =>
    code
      .myParts()
      .map(({ kind, type, parameters }) => ({ kind, type, parameters: Object.keys(parameters) })),
  );
}

export function demandInTable(context: CheckContext<TowerDefense>, ...makers: PartMaker[]): void {
  // Asking the makers first makes this wait for them, while they are not started.
  for (const maker of makers) {
    const own = namesOf(context, maker);
    demand(isNamedAs(own, NAMES[maker]), () => misnamed(maker, own));
  }
  const types = tableOf(context).map(({ type }) => type);
  const wanted = makers.map((maker) => NAMES[maker].type);
  demand(
    wanted.every((type) => types.includes(type)),
    () => ({
      expected: `a list with ${listed(wanted)}`,
      got: asCode(types),
      mistakes: [
        {
          when: true,
          hint: "The engine knows only the parts in the table. Import the function in Parts.ts, and put a call of it in the list.",
        },
      ],
    }),
  );
}
