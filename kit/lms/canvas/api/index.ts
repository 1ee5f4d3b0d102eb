// Canvas's REST API.
import * as v from "valibot";
import type { Api, Connection, Person, RemoteClass } from "../../api";
import { asOurComment } from "../../comment";
import { PAGE } from "../../feedback-zip";
import type { Site } from "../../web/site";
import { download } from "../download";
import { readClass, WITH_DETAILS } from "./people";
import { SUBMISSION } from "./replies";
import type { Submission } from "./replies";
import { aboutToken, Service } from "./service";
import { attemptsOf, ourComments, standingOf } from "./standing";

function connect(address: string, site: Site): Connection {
  const service = new Service(address, site);
  const path = new URL(address).pathname;
  const pathOf = ({ userId }: Person): string => `${path}/submissions/${userId}`;
  /** As the last `look` found each, by the user's id. */
  const seen = new Map<string, Submission>();
  let students = new Set<string>();
  return {
    async read(): Promise<RemoteClass> {
      const read = await readClass(service, path);
      students = read.students;
      return read.remote;
    },
    async look(person): Promise<Person> {
      const submission = await service.call(SUBMISSION, `${pathOf(person)}?${WITH_DETAILS}`);
      seen.set(person.userId, submission);
      const own = attemptsOf(submission);
      // Whoever joined a group after it had handed in has no attempt of their own.
      const attempts = own.length === 0 && person.group ? person.attempts : own;
      return { ...person, ...standingOf(submission, students), attempts };
    },
    download: (url, mostBytes) => service.download(url, mostBytes),
    async send(person, { points, comment, page }): Promise<void> {
      const file = new File([Buffer.from(page)], PAGE, { type: "text/html" });
      const fileId = await service.upload(`${pathOf(person)}/comments/files`, file);
      await service.call(v.unknown(), pathOf(person), "PUT", {
        submission: points === undefined ? undefined : { posted_grade: String(points) },
        prefer_points_over_scheme: true,
        comment: {
          // Canvas may read a comment as HTML. With a space after it, "<" begins no tag.
          text_comment: asOurComment(comment).replace(/<(?=\S)/g, "< "),
          file_ids: [fileId],
          attempt: seen.get(person.userId)?.attempt ?? undefined,
        },
      });
    },
    async tidy(person): Promise<void> {
      const ours = ourComments(seen.get(person.userId) as Submission, students);
      for (const { id } of ours.slice(0, -1))
        await service.call(v.unknown(), `${pathOf(person)}/comments/${id}`, "DELETE");
    },
  };
}

export const api: Api = {
  example: "https://SITE/courses/12/assignments/345",
  addressIn({ origin, pathname, searchParams }): string | undefined {
    const [, course, own] =
      /^\/courses\/([\d~]+)\/(?:assignments\/([\d~]+)(?:\/|$)|gradebook\/speed_grader)/.exec(
        pathname,
      ) ?? [];
    const id = own ?? searchParams.get("assignment_id") ?? "";
    return course && /^[\d~]+$/.test(id)
      ? `${origin}/courses/${course}/assignments/${id}`
      : undefined;
  },
  aboutToken,
  connect,
  /** By its files, since a user's id is the same in every assignment, and an anonymous zip has none. */
  isTheirs({ id, entries = [] }, { userId, attempts }): boolean {
    const names = entries.map(({ name }) => name);
    const fileIds = download.read(names, () => "").flatMap((label) => label?.order || []);
    if (fileIds.length === 0) return id === userId;
    return attempts.some(({ files }) => files.some(({ key }) => fileIds.includes(Number(key))));
  },
  idsInSheet: ({ userId }) => ({ id: userId }),
  howToExcuse: "In Grades, type EX in the student's cell",
  howToGradeApart:
    'Edit the assignment in Canvas, and tick "Assign Grades to Each Student Individually"',
};
