// The types of "bullseye-kit/notebook" for editors, with the bundled games' helpers.
export * from "../games/darts/lessons/api";
export * from "../games/snake/lessons/api";
export * from "../games/tower-defense/lessons/api";
export * from "../kit/jupyter/lesson-helpers/api";
