export * from "../../../../games/tower-defense/given/game";
