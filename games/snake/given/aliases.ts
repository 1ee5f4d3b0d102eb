// Old names that released programs may use.
export { PlaySession as Sitting } from "./play-session";
