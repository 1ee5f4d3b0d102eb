// The worker that runs the checks: jest, the sandbox and the canvas.
import { answerChecks } from "../../processes/check-server";
import { loadFonts } from "../host";
import { serve } from "./serve";

// The sandbox asks this for its time zone, and a grade must be the same everywhere.
Date.prototype.getTimezoneOffset = (): number => 0;

serve(answerChecks, loadFonts);
