// The kit's own music. A game names a tune as "tune:march".
const REST = 0;

export interface Tune {
  secondsPerBeat: number;
  /** A MIDI note for each beat. The two voices are equally long. */
  melody: number[];
  bass: number[];
}

export const TUNES: Record<string, Tune> = {
  march: {
    secondsPerBeat: 0.26,
    melody: [
      67,
      REST,
      72,
      72,
      76,
      74,
      72,
      67,
      69,
      REST,
      74,
      74,
      77,
      76,
      74,
      REST,
      71,
      74,
      79,
      77,
      76,
      72,
      69,
      72,
      74,
      67,
      71,
      74,
      72,
      REST,
      REST,
      REST,
    ],
    bass: [48, 48, 50, 53, 43, 45, 43, 48].flatMap((root) => [root, REST, root + 7, REST]),
  },
  waltz: {
    secondsPerBeat: 0.36,
    melody: [
      76,
      REST,
      72,
      69,
      72,
      76,
      77,
      REST,
      74,
      69,
      74,
      77,
      76,
      74,
      71,
      68,
      71,
      74,
      72,
      71,
      68,
      69,
      REST,
      REST,
    ],
    bass: [45, 45, 50, 50, 52, 52, 52, 45].flatMap((root) => [root, root + 7, root + 12]),
  },
};
