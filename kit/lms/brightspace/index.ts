import type { Lms } from "../lms";
import { download } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const brightspace: Lms = { title: "Brightspace", download, gradebook, feedback };
