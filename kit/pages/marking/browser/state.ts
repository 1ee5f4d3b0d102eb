// Where the marker is, and what follows from the marks.
import type { VNode } from "preact";
import { holdsEveryWord } from "../../../lms/people";
import { doubtsAbout } from "../../../grades/doubts";
import type { Remark } from "../../../grades/marks";
import { partMarks } from "../../../grades/hand-score";
import type { Doubt, PartMark } from "../../../grades/hand-score";
import type { ListedStudent, Overview, Standing } from "../protocol";
import type { Connection } from "./connection";

export type Progress = "marked" | "flagged" | "begun" | "unmarked";

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export class MarkingState {
  /** "all", "unmarked", "flagged", "absent", or the number of a group. */
  public filter = "all";
  public search = "";
  public criterion = 0;
  /** Whether the marker goes through the class with one criterion. */
  public isAcross = false;
  public showsPlaytests = false;
  public hidesNames = localStorage.getItem("hide names") === "yes";
  /** The form that is open. */
  public form: VNode | undefined;
  /** A passing message. Each is a new object, so that the same words can show again. */
  public said: { text: string } | undefined;
  private id: string | undefined;
  /** Every drawing asks for everyone's, so they are kept until a mark changes. */
  private doubts = { stamp: "", byId: new Map<string, Doubt[]>() };

  public constructor(public readonly connection: Connection) {}

  public get overview(): Overview {
    return this.connection.overview as Overview;
  }

  /** Where the marker last was, or else the first who needs marking. */
  public get student(): ListedStudent {
    const wanted = this.id ?? sessionStorage.getItem(this.placeKey);
    const found = this.overview.students.find(({ id }) => id === wanted) ?? this.firstToMark();
    if (found.id !== this.id) this.goTo(found.id);
    return found;
  }

  public get standing(): Standing | undefined {
    return this.connection.standings.get(this.student.id);
  }

  /** The id of the part that the criterion in hand belongs to. */
  public get part(): string {
    return this.criteria().at(this.criterion)?.name.split("/")[0] ?? "";
  }

  public goTo(id: string): void {
    this.id = id;
    sessionStorage.setItem(this.placeKey, id);
    if (this.isAcross) return;
    this.criterion = Math.max(
      0,
      this.criteria().findIndex(({ score }) => score === null),
    );
  }

  public say(text: string): void {
    this.said = { text };
  }

  public toggleNames(): void {
    this.hidesNames = !this.hidesNames;
    this.search = "";
    localStorage.setItem("hide names", this.hidesNames ? "yes" : "no");
  }

  public nameOf({ id, name, number }: ListedStudent): string {
    if (this.hidesNames) return `Student ${number}`;
    const hasNamesake = this.overview.students.some(
      (other) => other.name === name && other.id !== id,
    );
    return hasNamesake ? `${name} (${id})` : name;
  }

  public memberName(index: number): string {
    return this.hidesNames ? `Member ${index + 1}` : this.student.members[index].name;
  }

  public parts({ id }: ListedStudent = this.student): PartMark[] {
    return partMarks(this.overview.parts, this.connection.marks, id);
  }

  public criteria(student: ListedStudent = this.student): PartMark["criteria"] {
    return student.isGraded ? this.parts(student).flatMap(({ criteria }) => criteria) : [];
  }

  public groupOf({ group }: ListedStudent): ListedStudent[] {
    return this.overview.students.filter((other) => group !== undefined && other.group === group);
  }

  /** Those who handed something in. */
  public get handIns(): ListedStudent[] {
    return this.overview.students.filter(({ isAbsent }) => !isAbsent);
  }

  /** The student's own id, and those of a group's members. */
  public idsOf({ id, members }: ListedStudent = this.student): string[] {
    return [id, ...members.map((member) => member.id)];
  }

  public doubtsOf(student: ListedStudent = this.student): Doubt[] {
    const { marks } = this.connection;
    const stamp = `${this.overview.version} ${marks.size}`;
    if (this.doubts.stamp !== stamp) this.doubts = { stamp, byId: new Map() };
    const doubts =
      this.doubts.byId.get(student.id) ??
      this.idsOf(student).flatMap((id) => doubtsAbout(marks, id, student.work));
    this.doubts.byId.set(student.id, doubts);
    return doubts;
  }

  /** Each at its place in the work as it is now, which for those of an earlier hand-in only the server knows. */
  public remarks(): Remark[] {
    const { id, work } = this.student;
    return this.connection.marks.remarksOf(id).map((remark) => {
      if (remark.work === work) return remark;
      const moved = this.standing?.moved.find(({ name }) => name === remark.name);
      const { file = remark.file, line, quote, isGone } = moved ?? { isGone: true };
      return { ...remark, file, line, quote, isGone };
    });
  }

  public progressOf(student: ListedStudent): Progress {
    const { marks, standings } = this.connection;
    const { id } = student;
    const isDecided = standings.get(id)?.isDecided || student.isAbsent;
    if (this.isAcross)
      return isDecided || this.criteria(student).at(this.criterion)?.score !== null
        ? "marked"
        : "unmarked";
    if (this.doubtsOf(student).length > 0) return "flagged";
    const criteria = this.criteria(student);
    const isWhole =
      criteria.length > 0
        ? criteria.every(({ score }) => score !== null)
        : marks.current("done", id).length > 0;
    if (isWhole || isDecided) return "marked";
    return marks.about(id).length > 0 ? "begun" : "unmarked";
  }

  public isMarked(student: ListedStudent): boolean {
    return this.progressOf(student) === "marked";
  }

  /** Those in the list. */
  public shown(): ListedStudent[] {
    return this.inOrder().filter((student) => this.isShown(student));
  }

  /** The nearest in the list, going round its end. */
  public neighbour(step: 1 | -1, onlyUnmarked: boolean = false): ListedStudent | undefined {
    const all = step > 0 ? this.inOrder() : this.inOrder().reverse();
    const here = all.indexOf(this.student);
    return [...all.slice(here + 1), ...all.slice(0, here)].find(
      (student) => this.isShown(student) && !(onlyUnmarked && this.isMarked(student)),
    );
  }

  private get placeKey(): string {
    return `student ${this.connection.token}`;
  }

  private firstToMark(): ListedStudent {
    const all = this.inOrder();
    return (
      all.find((student) => !this.isMarked(student)) ??
      all.find(({ isAbsent }) => !isAbsent) ??
      all[0]
    );
  }

  private isShown(student: ListedStudent): boolean {
    const text = this.hidesNames
      ? this.nameOf(student)
      : [student, ...student.members].map(({ id, name }) => `${name} ${id}`).join(" ");
    if (!holdsEveryWord(text, this.search)) return false;
    if (this.filter === "absent") return student.isAbsent;
    // There is nothing of theirs to mark, so they are listed only when they are looked for.
    if (student.isAbsent && this.filter === "all")
      return this.search !== "" || student === this.student;
    if (this.filter === "unmarked") return !this.isMarked(student);
    if (this.filter === "flagged") return this.progressOf(student) === "flagged";
    return this.filter === "all" || this.filter === String(student.group);
  }

  /** The order of the alphabet would give hidden names away. */
  private inOrder(): ListedStudent[] {
    const { students } = this.overview;
    return this.hidesNames
      ? [...students]
      : students.toSorted((a, b) => ALPHABET.compare(a.name, b.name));
  }
}
