import type { Wave } from "../game";
import type { Battlefield } from "./battlefield";

interface Release {
  index: number;
  sent: number;
  secondsToWait: number;
  isOut: boolean;
}

/** Lets a level's waves onto the field. */
export class Waves {
  private readonly releases: Release[] = [];

  public constructor(
    private waves: Wave[],
    private readonly battlefield: Battlefield,
  ) {}

  public get started(): number {
    return Math.min(this.releases.length, this.waves.length);
  }

  public get areUnderWay(): boolean {
    return this.releases.some(({ isOut }) => !isOut);
  }

  public get areLeft(): boolean {
    return this.releases.length < this.waves.length || this.areUnderWay;
  }

  /** A wave's first enemy appears at once. */
  public startNext(): Release | undefined {
    if (this.releases.length >= this.waves.length) return undefined;
    const release = { index: this.releases.length, sent: 0, secondsToWait: 0, isOut: false };
    this.releases.push(release);
    this.send(release);
    return release;
  }

  public step(seconds: number): void {
    for (const release of this.releases.filter(({ isOut }) => !isOut)) {
      release.secondsToWait -= seconds;
      this.send(release);
    }
  }

  /** Enemies that are on their way take to their wave's new path. */
  public revise(waves: Wave[]): void {
    for (const sprite of this.battlefield.sprites) {
      const wave = sprite.wave && waves[this.waves.indexOf(sprite.wave)];
      if (wave) Object.assign(sprite, { wave, origin: { x: wave.x, y: wave.y } });
    }
    this.waves = waves;
  }

  private send(release: Release): void {
    const wave = this.waves[release.index] as Wave | undefined;
    while (wave && release.sent < wave.queue.length && release.secondsToWait < 1e-9) {
      const sprite = this.battlefield.add(wave.queue[release.sent++], wave);
      if (sprite) sprite.wave = wave;
      release.secondsToWait += wave.interval;
    }
    release.isOut = release.sent >= (wave?.queue.length ?? 0);
  }
}
