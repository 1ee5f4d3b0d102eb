// What the stand-ins for Moodle and Canvas share: a class with one assignment, and what people do in its pages.
import { Server } from "./server";
import type { Heard } from "./server";

export const TEACHERS_TOKEN = "sample0token0of0the0teacher";
export const STUDENTS_TOKEN = "sample0token0of0a0student";
export const TEACHER = 3;

/** All times are in seconds. */
export interface Pupil {
  id: number;
  name: string;
  email: string;
  group?: { id: number; name: string };
  due?: number;
  extension?: number;
}

export interface StoredFile {
  id: number;
  name: string;
  bytes: Buffer;
  time: number;
}

export interface Setup {
  pupils: Pupil[];
  maximum: number;
  due: number;
  isByGroups?: boolean;
  isAnonymous?: boolean;
  /** Whether grades stay hidden until the teacher releases them. */
  hidesGrades?: boolean;
}

/** What a student finds on the assignment's page. */
export interface View {
  grade?: number | "excused";
  comments: string[];
  files: Record<string, string>[];
}

export type Files = Record<string, string | Uint8Array>;

export abstract class StandIn<Settings extends Setup = Setup> {
  public readonly site = new Server((request) => this.answer(request));
  /** Files are kept at another origin. */
  public readonly storage = new Server((request) => this.answerForStorage(request));
  protected readonly files = new Map<number, StoredFile>();
  private lastId = 9000;
  private lastTime = 0;

  public constructor(public readonly setup: Settings) {}

  /** Of the assignment, as a browser shows it. */
  public abstract get address(): string;

  public async start(): Promise<this> {
    await Promise.all([this.site.start(), this.storage.start()]);
    return this;
  }

  public stop(): void {
    this.site.stop();
    this.storage.stop();
  }

  public pupil(id: number): Pupil {
    return this.setup.pupils.find((pupil) => pupil.id === id) as Pupil;
  }

  protected newId(): number {
    return ++this.lastId;
  }

  /** No two things happen in the same second. */
  protected now(): number {
    return (this.lastTime = Math.max(this.lastTime + 1, Math.floor(Date.now() / 1000)));
  }

  protected store(files: Files, time: number): StoredFile[] {
    return Object.entries(files).map(([name, content]) => {
      const file = { id: this.newId(), name, bytes: Buffer.from(content), time };
      this.files.set(file.id, file);
      return file;
    });
  }

  protected contentsOf(files: StoredFile[]): View["files"] {
    return files.map(({ name, bytes }) => ({ [name]: String(bytes) }));
  }

  protected answerForStorage({ url }: Request): Promise<Response> {
    const file = this.files.get(Number(new URL(url).pathname.slice(1)));
    return Promise.resolve(file ? attachment(file) : new Response("", { status: 404 }));
  }

  public abstract handIn(id: number, files: Files, time: number): void;
  /** As a teacher does in the LMS's own pages. */
  public abstract typeGrade(
    id: number,
    points: number | undefined,
    comment?: string,
    files?: Files,
  ): void;
  public abstract excuse(id: number): void;
  public abstract release(): void;
  public abstract seenBy(id: number): View;
  /** Whether a request saves a grade or a comment, and for whom. */
  public abstract gradeIn(heard: Heard): number | undefined;
  /** The names that the LMS's own zip gives to the hand-ins' files. */
  public abstract zip(): Files;
  protected abstract answer(request: Request): Promise<Response>;
}

export function attachment({ bytes }: StoredFile): Response {
  return new Response(Buffer.from(bytes), { headers: { "content-disposition": "attachment" } });
}
