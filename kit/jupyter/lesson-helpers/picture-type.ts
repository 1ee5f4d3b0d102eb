/** Beside a PNG, an output of this type holds its Replay. The extension shows the two together. */
export const REPLAY_TYPE = "application/vnd.bullseye.replay+json";
