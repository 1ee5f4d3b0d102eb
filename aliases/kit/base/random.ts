export * from "../../../grader/base/random";
