export * from "../../../../games/tower-defense/given/geometry";
