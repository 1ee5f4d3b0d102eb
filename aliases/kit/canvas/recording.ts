export * from "../../../grader/canvas/recording";
