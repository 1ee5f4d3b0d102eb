// In place of "@jest/expect", which adds snapshots to `expect`, and all of Babel with them.
export { expect as jestExpect } from "expect";
