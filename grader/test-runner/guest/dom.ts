// The DOM, which only the sandbox for pages has. It is a script of its own: see grader/pages/guest/main.ts.
import type { Pages } from "../../pages/protocol";

export const dom: { pages?: Pages } = {};
