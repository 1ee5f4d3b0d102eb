export * from "../../../grader/base/words";
