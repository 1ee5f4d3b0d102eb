// The worker that makes a game's page where no kernel is at hand.
import { BROWSER_PLACES, serve } from "../../../../grader/browser";
import type { CompiledHandIn } from "../../../../grader";
import { loadCourse } from "../../../../grader";
import { shellIn } from "./game-shells";

serve((compiled: CompiledHandIn) => {
  const { name } = compiled.assignment;
  const browser = shellIn(loadCourse(BROWSER_PLACES.course), name)?.browser;
  if (!browser) throw new Error(`${name} has no page.`);
  return browser.page(compiled);
});
