// Takes a small sample through the compiler and the linter, so that both are loaded and have read their libraries.
// A snapshot is made of what this leaves in memory, and serves every course. So it reads only the kit's own files.
import { kitFile } from "./base/files";
import { pathInProgram, programFor } from "./compile/program";
import { emitAlone } from "./compile/translate";
import { typeCheck } from "./compile/type-check";
import { unavailableIn } from "./compile/unavailable";
import { styleRules } from "./style/config";

const SAMPLE = `/** A sample, with the kinds of code that a first course has. */
import { Tally as Same } from "./Tally";

const LIMIT: number = 10;
type Mood = "calm" | "busy";
interface Point { x: number; y: number }

export class Tally {
  private points: Point[] = [];
  public constructor(private readonly mood: Mood) {}

  /** @param ctx where to draw */
  public draw(ctx: CanvasRenderingContext2D): void {
    for (let index: number = 0; index < LIMIT && this.mood !== "calm"; index++) {
      const { x, y } = this.points[index] ?? { x: Math.random(), y: -1 };
      if (x > y) ctx.fillText(\`\${x * 2} of \${LIMIT}\`, x, y);
      else ctx.fillStyle = x === 0 ? "red" : "blue";
    }
  }
}

export function total(values: number[]): number {
  let sum = 0;
  for (const value of values.filter((each) => each > 0)) sum += value;
  while (sum > LIMIT) sum--;
  console.log(new Same("calm"));
  return sum;
}
`;

export async function rehearse(): Promise<void> {
  // No course has this folder, so no course's settings are remembered.
  const folder = kitFile("dist");
  const imports = { "./Tally": "Tally.ts" };
  const source = { name: "Tally.ts", text: SAMPLE, isGiven: false, imports };
  const program = programFor(folder, [source]);
  emitAlone(source, folder);
  typeCheck(program, [source], []);
  unavailableIn(program, [source], true);
  const { eslintFor } = await import("./style/lint");
  const rules = styleRules({ name: "sample", course: folder, folder, given: [], style: "all" });
  eslintFor(rules)(program, pathInProgram(source.name), SAMPLE);
}
