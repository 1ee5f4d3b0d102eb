import type { Lms } from "../lms";
import { api } from "./api";
import { download } from "./download";
import { feedback } from "./feedback";
import { gradebook } from "./gradebook";

export const canvas: Lms = { title: "Canvas", download, gradebook, feedback, api };
