import { element, recall, remember } from "bullseye-kit/game-page";
import type { Scene, Status } from "../../given";
import { TUNES } from "./tunes";

const MUTED_KEY = "bullseye tower-defense muted";
const SECONDS_PER_BLIP_NOTE = 0.07;
/** Each is a run of MIDI notes. */
const BLIPS = {
  build: [55, 62],
  refuse: [43, 42],
  coin: [83, 88],
  shot: [64],
  leak: [52, 47, 43],
  level: [67, 72, 76],
  won: [72, 76, 79, 84, 79, 84],
  lost: [60, 56, 53, 48, 44],
};

/** Storage is not yet open while this file loads. */
let muted: boolean | undefined;
let context: AudioContext | undefined;

export function isMuted(): boolean {
  return (muted ??= recall(MUTED_KEY) === "true");
}

export function setMuted(value: boolean): void {
  remember(MUTED_KEY, String((muted = value)));
}

/** A browser allows no sound until the user has touched the page. */
function audio(): AudioContext | undefined {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  return context.state === "running" ? context : undefined;
}

function playNote(
  output: AudioContext,
  note: number,
  start: number,
  seconds: number,
  volume: number,
): void {
  const oscillator = new OscillatorNode(output, {
    type: "triangle",
    frequency: 440 * 2 ** ((note - 69) / 12),
  });
  const envelope = new GainNode(output, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.01)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(envelope).connect(output.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** The soundtrack, and a blip for each thing that happens. */
export class Sound {
  private readonly quietUntil = new Map<string, number>();
  private before?: { scene: Scene; status: Status };
  private newestShot = 0;
  private track = "";
  private recording?: HTMLAudioElement;
  private beat = 0;
  private nextBeatAt = 0;

  public blip(name: keyof typeof BLIPS): void {
    const output = audio();
    // A crowded field would otherwise be one long buzz.
    if (!output || output.currentTime < (this.quietUntil.get(name) ?? 0)) return;
    this.quietUntil.set(name, output.currentTime + 2 * SECONDS_PER_BLIP_NOTE);
    BLIPS[name].forEach((note, index) =>
      playNote(
        output,
        note,
        output.currentTime + index * SECONDS_PER_BLIP_NOTE,
        2 * SECONDS_PER_BLIP_NOTE,
        name === "shot" ? 0.03 : 0.12,
      ),
    );
  }

  public beginLevel(): void {
    [this.before, this.newestShot] = [undefined, 0];
    this.blip("level");
  }

  /** Called on every frame. @param track the soundtrack, or "" for none just now */
  public follow(scene: Scene, status: Status, track: string): void {
    const before = this.before ?? { scene, status };
    const shot = scene.sprites.findLast(({ archetype }) => archetype === "PROJECTILE")?.id ?? 0;
    if (shot > this.newestShot) this.blip("shot");
    if (scene.score > before.scene.score) this.blip("coin");
    if (scene.lives < before.scene.lives) this.blip("leak");
    if (status !== before.status && status !== "playing") this.blip(status);
    [this.before, this.newestShot] = [{ scene, status }, Math.max(shot, this.newestShot)];
    const output = audio();
    if (!output || track === "") return this.stop();
    if (track !== this.track) {
      this.stop();
      [this.track, this.beat] = [track, 0];
      this.recording = track.startsWith("data:")
        ? element("audio", { src: track, loop: true, volume: 0.5 })
        : undefined;
    }
    // A sound that the browser cannot play leaves the game silent, and still playable.
    if (this.recording?.paused && !this.recording.error)
      this.recording.play().catch(() => undefined);
    if (track.startsWith("tune:")) this.playBeat(output, track.slice("tune:".length));
  }

  public stop(): void {
    this.recording?.pause();
  }

  private playBeat(output: AudioContext, name: string): void {
    if (!Object.hasOwn(TUNES, name) || this.nextBeatAt > output.currentTime + 0.1) return;
    const { melody, bass, secondsPerBeat } = TUNES[name];
    const start = Math.max(this.nextBeatAt, output.currentTime);
    for (const note of [melody[this.beat], bass[this.beat]])
      if (note > 0) playNote(output, note, start, 1.6 * secondsPerBeat, 0.06);
    [this.beat, this.nextBeatAt] = [(this.beat + 1) % melody.length, start + secondsPerBeat];
  }
}
