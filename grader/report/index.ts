// An entry point for kit/. A result as a page, and the components that other pages share.
export { ScreenParts } from "./dialogue";
export { htmlReport, Report, reportPage, stepperFor } from "./html";
export {
  Heading,
  Next,
  Pictures,
  ProgressBars,
  Score,
  StepReport,
  StyleReport,
  Summary,
  Trouble,
} from "./html-parts";
export { linesOf, Listing } from "./listing";
export { markupOf, page, reportCss, scriptTag } from "./page";
export { addStepButton, addStepButtons } from "./stepper/opener";
export { Viewer } from "./stepper/viewer";
