/** For the entries of an archive, so that the same feedback gives the same bytes. */
export const FIXED_TIME = { mtime: new Date(2000, 0, 1) };

/** The name of a student's page inside an upload. */
export const PAGE = "feedback.html";
