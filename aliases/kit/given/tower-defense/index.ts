export * from "../../../../games/tower-defense/given";
