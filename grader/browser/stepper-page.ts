// The script of a report: it puts "Step through it" on each card that has its steps.
import { addStepButtons } from "../report/stepper/opener";
import { paintInThisPage } from "./page-painting";

paintInThisPage();
addStepButtons(document);
