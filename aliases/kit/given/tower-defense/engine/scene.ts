export * from "../../../../../games/tower-defense/given/engine/scene";
