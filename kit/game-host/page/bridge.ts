// What a game in a notebook's frame, which has no storage, says to JupyterLab; and what a page says to `play`.
import type { TextForm } from "../../../grader/base";

export type FrameRequest =
  | { type: "open" }
  | { type: "keep"; key: string; text: string | null }
  | { type: "save"; name: string; text: string; form?: TextForm }
  /** Its port stays open. Hand in sends a further port through it, and is told on that one when the drafts are saved. */
  | { type: "can-save-drafts" };

/** A kept text that is JSON of this shape, with `isSaved` false, is a draft whose changes are in no file yet. */
export interface KeptDraft {
  isSaved?: boolean;
}

export interface FrameStorage {
  values: Record<string, string>;
  /** The student's own files of the kinds that the assignment takes as attachments. */
  files: { name: string; text: string; form?: TextForm }[];
  /** The images and sounds in their folder that those files name, by their paths, as data: URLs. */
  media?: Record<string, string>;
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

/** The game file that `play` was given. */
export interface OpenedFile {
  /** The same whenever this file is opened, and for no other. */
  id: string;
  /** Whether it is in the student's work/, from where it is handed in. */
  isInWork: boolean;
}

export interface ServedFile extends OpenedFile {
  token: string;
}

export interface SaveRequest {
  text: string;
  form?: TextForm;
  /** The digest of the text that the page takes the file to have. Any other text is kept as a copy. */
  expected?: string;
}
