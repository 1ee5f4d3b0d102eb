// The rules for lines that are not quite commands: nonsense, senseless numbers, and extra spaces.
import { asCode } from "bullseye-kit/basics";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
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
      {
        when: isLookalike,
        hint: "A word that only begins like a command is taken for it. Compare the whole word.",
      },
      {
        when: line === "",
        hint: "An empty line is no command either, and gets the same answer as any other.",
      },
      {
        when: !talk.isUnchanged(),
        hint: "A line that is no command changes the game. Which branch does it end in?",
      },
      { when: named.length >= 3, hint: "A command is missing from your list." },
      { when: true, hint: "A player who types something else needs to learn what can be typed." },
    ];
  return [
    {
      when: line.includes("Infinity") && sent.length > 0,
      hint: "Infinity is not NaN, and yet it is no number to play with. Test that a number is finite.",
    },
    { when: sent.some((value) => value === undefined || Number.isNaN(value)), hint: NOT_A_NUMBER },
    {
      when: sent.some((value) => Number(value) < 0),
      hint: "Time cannot run backwards. A wait below 0 is senseless.",
    },
    {
      when: /\dabc/.test(line) && sent.length > 0,
      hint: "A word that only begins with a number is taken for one. parseInt and parseFloat stop at the first letter, and Number does not.",
    },
    {
      when:
        talk.requests.length > 0 &&
        named.length < 3 &&
        (sent.length > 0 || numbersIn(talk.answer).length > 2),
      hint: "A number of your own stands in for the missing or senseless one. Such a line should change nothing, and get the list of commands.",
    },
    {
      when: sent.length === 0,
      hint: "A command with a missing or senseless number gets the same answer as an unknown one.",
    },
  ];
}

function dropsFractions(context: CheckContext<TowerDefense>): boolean {
  const talk = new Conversation(context);
  talk.say("wait 0.5");
  return talk.scene.seconds === 0;
}

export function demandHelp(
  context: CheckContext<TowerDefense>,
  talk: Conversation,
  line: string,
): void {
  const answer = context.optional(() => talk.say(line));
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
      line === "dance" || context.optional(() => isHelp(new Conversation(context).say("dance")));
    // parseInt also drops the fraction of a wait, which has its card already.
    const isParseInt =
      /\dabc/.test(line) &&
      context.mentions(/parseInt/) &&
      context.optional(() => dropsFractions(context));
    const isOwnMistake = (isListRight || numbersSent(talk).length > 0) && !isParseInt;
    return {
      expected: "a game that has not changed, and an answer that names all five commands",
      got,
      ...(isOwnMistake ? { mistakes } : { isConsequence: true }),
    };
  });
}

/** Held against the same lines without the spaces, which other checks judge. */
export function demandSpacesIgnored(context: CheckContext<TowerDefense>): void {
  const [tidy, spaced] = [new Conversation(context), new Conversation(context)];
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
      mistakes: [{ when: true, hint: SPACES }],
    }));
  }
}
