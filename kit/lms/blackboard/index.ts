import type { Lms } from "../lms";
import { download } from "./download";
import { gradebook } from "./gradebook";

export const blackboard: Lms = { title: "Blackboard", download, gradebook };
