// The rules for lines that are not quite commands: nonsense, senseless numbers, and extra spaces.
import type { Mistake, Trial } from "../../../grader/checks/api";
import { asCode } from "../../../grader/base/words";
import type { TowerDefense } from "../api";
import { COMMANDS, commandsIn, isHelp, numbersIn } from "./answers";
import { SPACES } from "./commands";
import { Conversation } from "./conversation";

const NOT_A_NUMBER =
  "A missing or senseless number reaches the engine. Number() gives NaN for it, which slips past < and ===. Test each number before you use it.";

/** What the engine was asked to do, beyond being looked at. */
function numbersSent(talk: Conversation): unknown[] {
  return [
    ...talk
      .argumentsOf("execute")
      .flat()
      .filter((seconds) => seconds !== 0),
    ...talk.argumentsOf("placeTower").flatMap(([, x, y]) => [x, y]),
    ...talk.argumentsOf("sellTower").flat(),
  ];
}

function mistakesOn(talk: Conversation, line: string): Mistake[] {
  const [verb] = line.split(" ");
  const sent = numbersSent(talk);
  const named = commandsIn(talk.answer);
  const isLookalike =
    !COMMANDS.includes(verb) && COMMANDS.some((command) => verb.startsWith(command));
  if (!COMMANDS.includes(verb))
    return [
      [
        isLookalike,
        "A word that only begins like a command is taken for it. Compare the whole word.",
      ],
      [line === "", "An empty line is no command either, and gets the same answer as any other."],
      [
        !talk.isUnchanged(),
        "A line that is no command changes the game. Which branch does it end in?",
      ],
      [named.length >= 3, "A command is missing from your list."],
      [true, "A player who types something else needs to learn what can be typed."],
    ];
  return [
    [
      line.includes("Infinity") && sent.length > 0,
      "Infinity is not NaN, and yet it is no number to play with. Test that a number is finite.",
    ],
    [sent.some((value) => value === undefined || Number.isNaN(value)), NOT_A_NUMBER],
    [
      sent.some((value) => Number(value) < 0),
      "Time cannot run backwards. A wait below 0 is senseless.",
    ],
    [
      /\dabc/.test(line) && sent.length > 0,
      "A word that only begins with a number is taken for one. parseInt and parseFloat stop at the first letter, and Number does not.",
    ],
    [
      talk.requests.length > 0 &&
        named.length < 3 &&
        (sent.length > 0 || numbersIn(talk.answer).length > 2),
      "A number of your own stands in for the missing or senseless one. Such a line should change nothing, and get the list of commands.",
    ],
    [
      sent.length === 0,
      "A command with a missing or senseless number gets the same answer as an unknown one.",
    ],
  ];
}

function dropsFractions(trial: Trial<TowerDefense>): boolean {
  const talk = new Conversation(trial);
  talk.say("wait 0.5");
  return talk.scene.seconds === 0;
}

export function demandHelp(trial: Trial<TowerDefense>, talk: Conversation, line: string): void {
  const answer = trial.optional(() => talk.say(line));
  // A crash on a number that the engine was given is told here. Any other is told best with its line of code.
  if (answer === undefined && numbersSent(talk).length === 0) talk.say(line);
  talk.demand(answer !== undefined && talk.isUnchanged() && isHelp(answer), () => {
    const got =
      answer === undefined
        ? "an error from the engine"
        : `${talk.isUnchanged() ? "" : "a changed game, and "}${asCode(answer)}`;
    const mistakes = mistakesOn(talk, line);
    // A faulty list is one mistake, however many lines get it.
    const isListRight =
      line === "dance" || trial.optional(() => isHelp(new Conversation(trial).say("dance")));
    // parseInt also drops the fraction of a wait, which has its card already.
    const isParseInt =
      /\dabc/.test(line) &&
      trial.mentions(/parseInt/) &&
      trial.optional(() => dropsFractions(trial));
    const isOwnMistake = (isListRight || numbersSent(talk).length > 0) && !isParseInt;
    return {
      expected: "a game that has not changed, and an answer that names all five commands",
      got,
      ...(isOwnMistake ? { mistakes } : { isConsequence: true }),
    };
  });
}

/** Held against the same lines without the spaces, which other checks judge. */
export function demandSpacesIgnored(trial: Trial<TowerDefense>): void {
  const [tidy, spaced] = [new Conversation(trial), new Conversation(trial)];
  tidy.prepare();
  const number = spaced.prepare();
  const effectOf = (talk: Conversation): string =>
    JSON.stringify([talk.scene, isHelp(talk.answer), numbersIn(talk.answer)]);
  for (const line of [
    "status ",
    " shop",
    "wait   0.1",
    " place  archer 300   250 ",
    `  sell  ${number}  `,
    "wait ",
    "   ",
  ]) {
    tidy.say(line.trim().replace(/ +/g, " "));
    spaced.say(line);
    spaced.demand(effectOf(spaced) === effectOf(tidy), () => ({
      expected: `the same as without the extra spaces: ${asCode(tidy.answer)}`,
      mistakes: [[true, SPACES]],
    }));
  }
}
