export * from "../../../grader/base/lists";
