// What a game in a notebook's frame, which has no storage, says to JupyterLab.

export type FrameRequest =
  | { type: "open" }
  | { type: "keep"; key: string; text: string | null }
  | { type: "save"; name: string; text: string };

export interface FrameStorage {
  values: Record<string, string>;
  /** The student's own files of the kinds that the assignment takes as attachments. */
  files: { name: string; text: string }[];
}

/** Each goes with a port, on which the answer comes. */
export interface FrameMessage {
  bullseye: FrameRequest;
}

export type FrameReply = { value?: FrameStorage | string } | { error: string };

/** From JupyterLab to a frame: what another frame or tab has kept. */
export interface FrameNews {
  kept: { key: string; text: string | null };
}
