export * from "../../../../games/snake/given";
