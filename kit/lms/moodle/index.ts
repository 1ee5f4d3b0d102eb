import type { Lms } from "../lms";
import { api } from "./api";
import { download } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const moodle: Lms = { title: "Moodle", download, gradebook, feedback, api };
