export * from "../../../../games/snake/given/grid";
