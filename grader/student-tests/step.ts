/** The step that the student's own tests earn their points in. A rubric names it, and "steps" may give it another title. */
export const STUDENT_TESTS_STEP = { id: "your-tests", title: "Your tests" };
