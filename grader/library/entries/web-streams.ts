import "./abort";
import * as streams from "web-streams-polyfill";
import { GLOBALS_OF } from "../catalogue";
import { addGlobals } from "../install";

const offered = Object.fromEntries(
  Object.entries(streams).filter(([name]) => GLOBALS_OF["web-streams"].includes(name)),
);

addGlobals(offered);
module.exports = offered;
