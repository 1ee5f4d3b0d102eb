// An entry point for kit/. A result as text or as a page.
export { htmlReport, reportPage, resultHtml, scoreHtml } from "./html";
export {
  heading,
  listingHtml,
  nextHtml,
  picturesHtml,
  progressHtml,
  reportCss,
  stepHtml,
  styleHtml,
  troubleHtml,
} from "./html-parts";
export { breakdown, hasStyle, hasUntoldCrash, outOf } from "./outline";
export { replayButton } from "./replay/opener";
export { Viewer } from "./replay/viewer";
export { terminalReport } from "./terminal";
