// What a frame tells its reader: the four figures, and the end of a game.
import { asCode } from "bullseye-kit/basics";
import { demand, figuresIn, ILLEGIBLE, wordsIn } from "bullseye-kit/checks";
import type { CanvasText, Figure, Mistake } from "bullseye-kit/checks";
import type { Scene } from "bullseye-kit/snake";
import type { Frame } from "./frame";
import { misleadingLabel } from "./labels";
import type { Role } from "./labels";

const ROLES: Role[] = ["score", "length", "speed", "frame rate"];
/** Cells for a tick, cells for a second, hundredths and parts. */
const SPEED_UNITS = [1, 60, 100, 500];

const WINNING = /^(win|wins|won|winner|victory|victorious|congratulations|congrats)$/;
const LOSING = /^(lose|loses|lost|loser|defeat|defeated|died|dead|bit|bitten)$/;
/** With these, "win" and "lose" may mean their opposites. A "t" is what is left of "n't". */
const TURNING = /^(no|not|t|never|without|to|next|almost|nearly|can|cannot)$/;

function valueOf(role: Role, scene: Scene, { framesPerSecond }: Frame): number {
  return {
    "score": scene.score,
    "length": scene.body.length,
    "speed": scene.speed,
    "frame rate": framesPerSecond,
  }[role];
}

/** The speed may be rounded to one decimal. */
function isFigureFor(role: Role, { values }: Figure, wanted: number): boolean {
  return role === "speed"
    ? values.some((value) => SPEED_UNITS.some((unit) => Math.abs(value - wanted * unit) <= 0.051))
    : values.includes(wanted);
}

/** A veil over an ended game may dim its figures, as long as they are still there. */
function readable(frame: Frame, isVeiled: boolean = false): CanvasText[] {
  return frame
    .texts()
    .filter(
      ({ flaw, spans, box }) =>
        !flaw || (isVeiled && flaw === "covered" && frame.drawing.noticeable(spans, box) > 0),
    );
}

function quoted(texts: CanvasText[]): string {
  const withFlaw = ({ text, flaw }: CanvasText): string =>
    `${asCode(text)}${flaw ? `, which ${ILLEGIBLE[flaw].fact}` : ""}`;
  return texts.map(withFlaw).join("; ") || "no text";
}

function flawMistakes(text: CanvasText | undefined): Mistake[] {
  return text?.flaw ? [{ when: true, hint: ILLEGIBLE[text.flaw].hint }] : [];
}

function holder(texts: CanvasText[], role: Role, wanted: number): CanvasText | undefined {
  return texts.find(({ text }) =>
    figuresIn(text).some((figure) => isFigureFor(role, figure, wanted)),
  );
}

export function lackingFigure(frame: Frame, scene: Scene): Role | undefined {
  const texts = readable(frame, scene.status !== "playing");
  return ROLES.find((role) => !holder(texts, role, valueOf(role, scene, frame)));
}

/** @param cause the hint, where it is known why a figure is missing from this frame and not from others */
export function demandFigures(frame: Frame, scene: Scene, cause?: string): void {
  const lacking = lackingFigure(frame, scene);
  demand(lacking === undefined, () => {
    const role = lacking as Role;
    const wanted = valueOf(role, scene, frame);
    const texts = frame.texts();
    const spoilt = holder(texts, role, wanted);
    const has = (value: number): boolean => holder(texts, "score", value) !== undefined;
    const says = (pattern: RegExp): boolean => texts.some(({ text }) => pattern.test(text));
    return {
      ...frame.about([]),
      expected: `text with the ${role}, ${wanted}`,
      got: quoted(spoilt ? [spoilt] : texts),
      mistakes: [
        { when: cause !== undefined, hint: cause ?? "" },
        ...flawMistakes(spoilt),
        {
          when: says(/\$\{/),
          hint: "${ } is filled in only between backticks, and not between quotes.",
        },
        {
          when: says(/\[object/),
          hint: "A list or an object was put into the text as it is. Which number about it do you want?",
        },
        {
          when: role === "length" && (has(scene.foodsEaten) || has(scene.foodsEaten + 1)),
          hint: "The length is the number of cells in the body, which the count of foods does not tell.",
        },
        {
          when: role === "speed" && has(Math.floor(scene.speed)),
          hint: "The speed is mostly less than one cell a tick, so a whole number of those says nothing.",
        },
        {
          when: true,
          hint: "Each frame writes four figures: three from the scene, and the frame rate that draw is given. Compare your text with them.",
        },
      ],
    };
  });
}

export function demandTrueLabels(frame: Frame, scene: Scene): void {
  const texts = readable(frame);
  const swap = misleadingLabel(texts, (figure, role) =>
    isFigureFor(role, figure, valueOf(role, scene, frame)),
  );
  demand(swap === undefined, () => ({
    ...frame.about([]),
    expected: "each label beside its own figure",
    got: `the ${swap?.[1]} labelled as the ${swap?.[0]}, in ${quoted(texts)}`,
    mistakes: [{ when: true, hint: "A label stands beside another label's figure." }],
  }));
}

function wordsOf(texts: CanvasText[]): string[] {
  return texts.flatMap(({ text }) => wordsIn(text));
}

export function demandEndings(playing: Frame, lost: Frame, won: Frame): void {
  const usual = new Set(playing.texts().map(({ text }) => text));
  const usualWords = new Set(wordsOf(playing.texts()));
  const added = (texts: CanvasText[]): CanvasText[] => texts.filter(({ text }) => !usual.has(text));
  const news = (frame: Frame): string[] =>
    wordsOf(readable(frame)).filter((word) => !usualWords.has(word));
  const spoiltIn = (frame: Frame): CanvasText | undefined =>
    added(frame.texts()).find(({ flaw }) => flaw);
  const endings = [
    { status: "lost", frame: lost, fitting: LOSING, opposite: WINNING },
    { status: "won", frame: won, fitting: WINNING, opposite: LOSING },
  ];
  for (const { status, frame, fitting, opposite } of endings) {
    const words = news(frame);
    const expected = `words that say that the game is ${status}`;
    const isEarly = [...usualWords].some((word) => fitting.test(word) || word === "over");
    demand(words.length > 0, () => ({
      ...frame.about([]),
      expected,
      got: spoiltIn(frame) ? quoted(added(frame.texts())) : "the same words as while it is played",
      mistakes: [
        ...flawMistakes(spoiltIn(frame)),
        {
          when: isEarly,
          hint: "An ending is on show while the game is still being played. There are three statuses.",
        },
        {
          when: true,
          hint: 'The status may be "lost" or "won", and each needs words of its own. Does draw get that far for both? A game that is won has no food.',
        },
      ],
    }));
    const all = wordsOf(added(readable(frame)));
    const isOpposite =
      words.some((word) => opposite.test(word)) &&
      !all.some((word) => TURNING.test(word) || fitting.test(word));
    demand(!isOpposite, () => ({
      ...frame.about([]),
      expected,
      got: quoted(added(frame.texts())),
      mistakes: [{ when: true, hint: "These are the words of the other ending." }],
    }));
  }
  const [whenLost, whenWon] = [lost, won].map((frame) => wordsOf(readable(frame)).join(" "));
  demand(whenLost !== whenWon, () => ({
    ...won.about([]),
    expected: "other words for a game that is won than for one that is lost",
    got: quoted(added(won.texts())),
    mistakes: [
      ...[won, lost].flatMap((frame) => flawMistakes(spoiltIn(frame))),
      { when: true, hint: "A winner and a loser read the same words. Choose them by the status." },
    ],
  }));
}
