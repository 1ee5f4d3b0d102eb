// Fetches the work of the student in hand, and that of the next ones ahead of time.
import type { ListedStudent, WorkView } from "../protocol";
import type { MarkingState } from "./state";

/** What the pane shows. All of it goes when the marker turns to other work. */
interface Shown {
  key: string;
  /** Of the class, when the view was asked for. */
  version?: string;
  view?: WorkView;
  trouble?: string;
  /** The files of the game that runs, and of the one whose playtest was asked for. */
  playing?: string;
  playtested?: string;
}

const MOST_KEPT = 12;

export class WorkLoader {
  public shown: Shown = { key: "" };
  private readonly fetched = new Map<string, Promise<WorkView>>();
  /** The earlier work that each was marked on. It is kept, so that the changes stay in view once they are confirmed. */
  private readonly markedOn = new Map<string, string>();

  public constructor(
    private readonly state: MarkingState,
    private readonly onLoad: () => void,
  ) {}

  /** Call it before each drawing: nobody may mark one student while looking at another's work. */
  public follow(): void {
    const { student, hidesNames, overview } = this.state;
    const key = [student.id, student.work, this.since(student), hidesNames].join();
    if (this.shown.key !== key) this.shown = { key };
    if (this.shown.version !== overview.version) void this.load(this.shown);
  }

  private async load(shown: Shown): Promise<void> {
    const { state } = this;
    shown.version = state.overview.version;
    try {
      shown.view = await this.fetch(state.student);
    } catch (error) {
      shown.trouble = (error as Error).message;
      this.onLoad();
      // The next drawing tries again.
      shown.version = undefined;
      return;
    }
    this.onLoad();
    for (const ahead of [state.neighbour(1), state.neighbour(1, true)])
      if (ahead) void this.fetch(ahead);
  }

  private since(student: ListedStudent): string {
    const key = `${student.id} ${student.work}`;
    const outdated = this.state.doubtsOf(student).filter(({ kind }) => kind === "changed-work");
    const latest = outdated
      .flatMap(({ entries }) => entries)
      .sort((a, b) => b.at.localeCompare(a.at))
      .at(0);
    if (latest && "work" in latest && !this.markedOn.has(key)) this.markedOn.set(key, latest.work);
    return this.markedOn.get(key) ?? "";
  }

  private fetch(student: ListedStudent): Promise<WorkView> {
    const { connection, overview } = this.state;
    const query = { student: student.id, since: this.since(student) };
    const key = `${overview.version} ${JSON.stringify(query)}`;
    const view =
      this.fetched.get(key) ??
      connection.ask("/work", query).then((response) => response.json() as Promise<WorkView>);
    view.catch(() => this.fetched.delete(key));
    this.fetched.set(key, view);
    for (const old of [...this.fetched.keys()].slice(0, -MOST_KEPT)) this.fetched.delete(old);
    return view;
  }
}
