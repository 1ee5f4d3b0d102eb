// The worker that makes a game's page where no kernel is at hand.
import { BROWSER_PLACES } from "../../../grader/browser/places";
import { serve } from "../../../grader/browser/workers/serve";
import type { CompiledHandIn } from "../../../grader/compile/translation";
import { loadCourse } from "../../../grader/course/course";
import { shellIn } from "./game-shells";

serve((compiled: CompiledHandIn) => {
  const { name } = compiled.assignment;
  const browser = shellIn(loadCourse(BROWSER_PLACES.course), name)?.browser;
  if (!browser) throw new Error(`${name} has no page.`);
  return browser.page(compiled);
});
