// How Blackboard names the files of a bulk download.
import { clockTime } from "../clock-time";
import type { DownloadFormat, Label } from "../lms";

export const download: DownloadFormat = {
  read(names, receipt): (Label | undefined)[] {
    const matches = names.map((text) =>
      /^(.+_.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/.exec(text),
    );
    const stems = matches.flatMap((found) => found?.[1] ?? []);
    const people = new Map(
      matches.flatMap((found) => {
        const [, name, username] =
          found && found[3] === undefined
            ? (/^Name:\s*(.*?)\s*(?:\((\S+)\))?\s*$/m.exec(receipt(found[0])) ?? [])
            : [];
        return name === undefined ? [] : [[found?.[1], { name, username }]];
      }),
    );
    // The assignment's title and a username may both hold underscores. The title is what all the names begin with.
    let title = stems[0]?.replace(/[^_]+$/, "") ?? "";
    while (!stems.every((stem) => stem.startsWith(title))) title = title.replace(/[^_]*_$/, "");
    return matches.map((found) => {
      if (!found) return undefined;
      const { name, username } = people.get(found[1]) ?? {};
      const id =
        username && found[1].endsWith(`_${username}`) ? username : found[1].slice(title.length);
      return {
        id,
        name,
        fileName: found[3],
        isReceipt: found[3] === undefined,
        time: clockTime(found[2], "yyyy-MM-dd-HH-mm-ss"),
      };
    });
  },
};
