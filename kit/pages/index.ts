import type { ClassPages } from "../class/pages";
import { dashboardPage } from "./class/dashboard";
import { feedbackPage } from "./class/feedback";
import { pairPage } from "./class/pair";
import { termPage } from "./term/page";

export const classPages: ClassPages = {
  dashboard: dashboardPage,
  feedback: feedbackPage,
  pair: pairPage,
  term: termPage,
};
