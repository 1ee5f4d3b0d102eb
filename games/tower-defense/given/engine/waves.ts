import type { Wave } from "../game";
import type { Battlefield } from "./battlefield";
import { successorsOf } from "./successors";

interface Release {
  wave: Wave;
  sent: number;
  secondsToWait: number;
  isOut: boolean;
}

/** Lets a level's waves onto the field. */
export class Waves {
  private releases: Release[] = [];

  public constructor(
    private waves: Wave[],
    private readonly battlefield: Battlefield,
  ) {}

  public get started(): number {
    return this.releases.length;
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
    const started = new Set(this.releases.map((release) => release.wave));
    const wave = this.waves.find((each) => !started.has(each)) as Wave;
    const release = { wave, sent: 0, secondsToWait: 0, isOut: false };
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
    const successors = successorsOf(this.waves, waves);
    this.releases = this.releases.filter((release) => {
      const wave = successors.get(release.wave);
      Object.assign(release, wave ? { wave } : { isOut: true });
      return wave;
    });
    for (const sprite of this.battlefield.sprites) {
      const wave = sprite.wave && successors.get(sprite.wave);
      if (wave) Object.assign(sprite, { wave, origin: { x: wave.x, y: wave.y } });
    }
    this.waves = waves;
  }

  private send(release: Release): void {
    const { wave } = release;
    while (release.sent < wave.queue.length && release.secondsToWait < 1e-9) {
      const sprite = this.battlefield.add(wave.queue[release.sent++], wave);
      if (sprite) sprite.wave = wave;
      release.secondsToWait += wave.interval;
    }
    release.isOut = release.sent >= wave.queue.length;
  }
}
