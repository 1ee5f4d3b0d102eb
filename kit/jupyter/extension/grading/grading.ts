// The grader in the page's workers, at work on a copy of the student's files.
import { gunzipSync } from "fflate";
import { unpackTar } from "modern-tar";
import type {
  Assignment,
  CompiledHandIn,
  Course,
  GradeOptions,
  HandIn,
  OnVerdict,
  Result,
} from "../../../../grader";
import {
  CheckProcess,
  CompilerProcess,
  contentsOf,
  handInFrom,
  isRead,
  loadAssignment,
  requiredFiles,
  ungradedFor,
  WarmGrader,
} from "../../../../grader";
import { byPlace, isMedia, mediaOfHandIn } from "../../../game-host/web-page/own-media";
import { submit } from "../../../workspace/submission";
import type { GradeInWork, Submission } from "../../../workspace/submission";
import type { questions } from "./compiler-main";
import type { MemoryFolder } from "../../../../grader/browser";
import type { Work } from "../work/work";

type NamedBytes = [path: string, bytes: Uint8Array | undefined];

async function filesAt(copy: MemoryFolder, name: string): Promise<NamedBytes[]> {
  if (copy.kindOf(name) !== "file")
    return copy.pathsUnder(name).map((path) => [path.slice(name.length + 1), copy.files.get(path)]);
  const entries = await unpackTar(gunzipSync(copy.read(name)));
  return entries.map(({ header, data }) => [header.name, data]);
}

export class Grading {
  public readonly compiler = new CompilerProcess<typeof questions>();
  /** For what the student waits for. */
  public readonly grader = new WarmGrader(this.compiler, new CheckProcess());
  /** For the panel, which must not hold that up. */
  public readonly background = new WarmGrader(this.compiler, new CheckProcess());

  public constructor(
    private readonly course: Course,
    private readonly work: Work,
  ) {}

  /** @param unsaved the texts of open files, by their paths */
  public async handIn(
    assignment: string,
    unsaved: Map<string, string> = new Map(),
  ): Promise<HandIn> {
    const copy = await this.work.snapshot(assignment, isRead);
    for (const [path, text] of unsaved) copy.write(path, text);
    return this.handInAt(copy, assignment, assignment);
  }

  public async grade(
    assignment: string,
    options: GradeOptions,
    onVerdict?: OnVerdict,
  ): Promise<Result> {
    const copy = await this.work.snapshot(assignment, isRead);
    return this.gradeIn(copy, assignment, onVerdict)(assignment, options);
  }

  public async compile(assignment: string): Promise<CompiledHandIn> {
    const handIn = await this.handIn(assignment);
    const translation = await this.compiler.ask("translate", handIn);
    const compiled = { assignment: handIn.assignment, translation };
    if (!handIn.assignment.project.hasPages) return compiled;
    const files = await filesAt(await this.work.snapshot(assignment, isMedia), assignment);
    const found = files.map(([path, bytes]) => ({ path, bytes, nesting: 0 }));
    return { ...compiled, media: byPlace(mediaOfHandIn(found, handIn)) };
  }

  public async submit(assignment: string): Promise<Submission> {
    // A packing that fails has changes to make too: it takes the last archive away.
    const [outcome] = await this.work.change((copy) =>
      Promise.allSettled([submit(copy, this.gradeIn(copy, assignment), this.course, assignment)]),
    );
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }

  /** The first error, finding and completion would each take a second or so. */
  public warmUp(assignment: Assignment): void {
    const { starter } = assignment;
    const handIn = { assignment, files: starter, notes: [] };
    const broken = {
      ...handIn,
      files: starter.map(({ name, text }) => ({ name, text: `${text}\nundeclared;` })),
    };
    const question = { handIn, file: requiredFiles(assignment)[0], offset: 0 };
    const { compiler } = this;
    void Promise.allSettled([
      compiler.ask("marks", broken),
      compiler.ask("marks", handIn),
      compiler.ask("suggestions", question),
    ]);
  }

  private gradeIn(copy: MemoryFolder, assignment: string, onVerdict?: OnVerdict): GradeInWork {
    return (name, options) =>
      this.handInAt(copy, name, assignment).then(
        (handIn) => this.grader.gradeHandIn(handIn, options, onVerdict),
        (error: unknown) => ungradedFor(error, assignment),
      );
  }

  /** @param name of a folder, or of an archive that `submit` made */
  private async handInAt(copy: MemoryFolder, name: string, assignment: string): Promise<HandIn> {
    const files = new Map(await filesAt(copy, name));
    const contents = contentsOf([...files.keys()], (path) => files.get(path));
    return handInFrom(contents, name, [loadAssignment(this.course, assignment)]);
  }
}
