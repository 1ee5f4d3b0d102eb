/**
 * @file TextPlayer.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import type { Engine } from "bullseye-kit/tower-defense";

export class TextPlayer {
  public constructor(engine: Engine) {
    // TODO (step "text-player"): keep the engine.
    throw new Error("Not started: TextPlayer's constructor");
  }

  public command(line: string): string {
    // TODO (step "text-player"): carry out one command, and give the answer.
    throw new Error("Not started: command");
  }
}
