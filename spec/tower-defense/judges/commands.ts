// The rules of the commands, for the visible cases and the hidden ones alike.
import { asCode, listed, rounded } from "bullseye-kit/basics";
import type { Mistake } from "bullseye-kit/checks";
import type { Point, Scene } from "bullseye-kit/tower-defense";
import { deniesSale, holdsWords, isHelp, numbersIn } from "./answers";
import type { Conversation } from "./conversation";
import { hasWordFor, LABELS, misreadIn, readStatus } from "./status-reading";
import type { Tally } from "./status-reading";

export const SPACES =
  "The same line works without its extra spaces. What words do you get when a line has spaces at its ends, or several in a row?";

export function tallyOf({ lives, resources, score, sprites }: Scene): Tally {
  return {
    lives,
    coins: resources,
    score,
    enemies: sprites.filter(({ archetype }) => archetype === "ENEMY").length,
  };
}

export function notUnderstood(talk: Conversation): Mistake {
  return {
    when:
      isHelp(talk.answer) &&
      talk.isUnchanged() &&
      talk.requests.every(({ method }) => method === "execute"),
    hint: "A sound line is answered with the list of commands. Follow its words through your tests by hand: which one turns it away?",
  };
}

export function unreadable({ answer }: Conversation): Mistake {
  return {
    when: answer.includes("[object"),
    hint: "An object cannot be put into text whole. Take the fields that you need out of it.",
  };
}

function askedTwice(talk: Conversation, method: "placeTower" | "sellTower"): Mistake {
  return {
    when: talk.argumentsOf(method).length > 1,
    hint: "The engine is asked twice, and the second time it refuses. Ask once, and keep the outcome.",
  };
}

export function demandTime(talk: Conversation, seconds: number): void {
  const passed = talk.scene.seconds - talk.before.seconds;
  const is = (other: number): boolean => Math.abs(passed - other) < 0.02;
  // A game that ends stops its clock.
  const isCutShort = talk.status !== "playing" && passed < seconds;
  talk.demand(is(seconds) || isCutShort, () => ({
    expected: seconds === 0 ? "no time to pass" : `${seconds} seconds to pass`,
    got: `${rounded(passed)} seconds passed, and the answer was ${asCode(talk.answer)}`,
    mistakes: [
      { when: seconds === 0, hint: "execute(0) looks at the game without letting time pass." },
      notUnderstood(talk),
      {
        when:
          talk.argumentsOf("execute").filter(([each]) => Number(each) > 0).length === 2 &&
          passed > seconds,
        hint: "Time passes twice. Each call of execute lets its seconds pass, and execute(0) only looks.",
      },
      {
        when: passed > 0 && (is(Math.floor(seconds)) || is(Math.ceil(seconds))),
        hint: "The fraction of a second is lost. A wait need not be a whole number.",
      },
      {
        when: talk
          .argumentsOf("execute")
          .some(([each]) => each === seconds * 1000 || each === seconds / 1000),
        hint: "execute takes seconds, just as the command does.",
      },
      { when: passed === 0, hint: "No time passes. Does the number reach the engine's execute?" },
    ],
  }));
}

export function demandStatus(talk: Conversation, line: string, seconds: number): void {
  const { status: statusBefore } = talk;
  const answer = talk.say(line);
  demandTime(talk, seconds);
  const tally = tallyOf(talk.scene);
  const reading = readStatus(answer);
  const wrong = misreadIn(reading, tally);
  const isStale = (): boolean => misreadIn(reading, tallyOf(talk.before)).length === 0;
  const stale =
    "The answer tells how things stood earlier. Look at the game anew for each answer, after the time has passed.";
  talk.demand(wrong.length === 0, () => {
    const { sprites } = talk.scene;
    const counts = [
      sprites,
      ...["TOWER", "PROJECTILE", "ENEMY"].map((kind) =>
        sprites.filter(({ archetype }) => archetype !== kind),
      ),
    ].map(({ length }) => length);
    return {
      expected: `an answer with ${listed(wrong.map((label) => `"${label} ${tally[label]}"`))}`,
      mistakes: [
        {
          when: line === "wait 0" && isHelp(answer),
          hint: "A wait of 0 seconds is allowed. Does your test take 0 for no number?",
        },
        notUnderstood(talk),
        unreadable(talk),
        {
          when:
            isStale() ||
            (talk.requests.length === 0 &&
              wrong.length < LABELS.length &&
              wrong.every((label) => hasWordFor(answer, label))),
          hint: stale,
        },
        {
          when: seconds === 0 && line !== "status" && wrong.length === LABELS.length,
          hint: "After a wait, the answer is the same as for status.",
        },
        {
          when: wrong.every((label) => !hasWordFor(answer, label)),
          hint: "The answer needs all four figures, each with the handout's word for it.",
        },
        {
          when:
            String(wrong) === "enemies" && counts.some((count) => reading.enemies.includes(count)),
          hint: "Towers and bullets are sprites too. Count only those whose archetype is ENEMY.",
        },
        {
          // A 0 or a 1 may be there by chance.
          when: wrong.every((label) =>
            LABELS.some((other) => tally[other] > 1 && reading[label].includes(tally[other])),
          ),
          hint: "A word has the figure that belongs to another. The engine calls coins resources.",
        },
      ],
    };
  });
  const { status } = talk;
  talk.demand(holdsWords(answer, status), () => ({
    expected: `an answer with "${status}"`,
    mistakes: [
      {
        when:
          status !== statusBefore &&
          holdsWords(answer, statusBefore) &&
          talk.say("status").toLowerCase().includes(status),
        hint: stale,
      },
      {
        when: true,
        hint: "The answer needs the engine's own word for how the game stands. getStatus() gives it.",
      },
    ],
  }));
}

/** @returns the new tower's number */
export function demandPlaced(
  talk: Conversation,
  id: string,
  { x, y }: Point,
  line: string = `place ${id} ${x} ${y}`,
): number {
  const answer = talk.say(line);
  const towers = talk.scene.sprites.filter(({ archetype }) => archetype === "TOWER");
  const tower = towers.find((each) => each.prototypeId === id && each.x === x && each.y === y);
  talk.demand(tower !== undefined, () => {
    const [givenId, givenX, givenY] = talk.argumentsOf("placeTower").at(0) ?? [];
    return {
      expected: `${asCode(id)} at (${x}, ${y})`,
      got: `none there, and the answer ${asCode(answer)}`,
      mistakes: [
        { when: line.includes("  "), hint: SPACES },
        {
          when: x === 0 && givenId === undefined,
          hint: "0 is a place on the field like any other. Does your test take 0 for no number?",
        },
        notUnderstood(talk),
        {
          when: givenId !== id && givenId === id.toLowerCase(),
          hint: "The id reaches the engine in small letters. An id must keep its capitals.",
        },
        {
          when: givenId !== undefined && givenId !== id,
          hint: "The engine is not given the id that was typed. Which word of the line is that?",
        },
        {
          when: typeof givenX === "string" || typeof givenY === "string",
          hint: "The words of a command are text. The engine wants numbers for x and y.",
        },
        {
          when: givenX === y && givenY === x,
          hint: "x and y reach the engine the wrong way round.",
        },
        {
          when: givenId === id && (givenX !== x || givenY !== y),
          hint: "The engine is not given the x and y that were typed. Which words of the line are those?",
        },
      ],
    };
  });
  demandTime(talk, 0);
  const number = Number(tower?.id);
  talk.demand(
    numbersIn(answer).includes(number) && !holdsWords(answer, "on another sprite"),
    () => ({
      expected: `an answer with the tower's number, ${number}`,
      mistakes: [
        askedTwice(talk, "placeTower"),
        unreadable(talk),
        {
          when: talk.answer !== "" && isHelp(answer),
          hint: "The tower is placed, and the answer is the list of commands. Does that branch return its own answer?",
        },
        {
          when: true,
          hint: "The engine gives the new tower its number, in the outcome. A player needs that one to sell it.",
        },
      ],
    }),
  );
  return number;
}

export function demandSold(talk: Conversation, number: number): void {
  const answer = talk.say(`sell ${number}`);
  talk.demand(
    talk.scene.sprites.every(({ id }) => id !== number),
    () => {
      const [given] = talk.argumentsOf("sellTower").at(0) ?? [];
      return {
        expected: "the tower gone",
        got: `the tower still there, and the answer ${asCode(answer)}`,
        mistakes: [
          notUnderstood(talk),
          {
            when: typeof given === "string",
            hint: "The words of a command are text. The engine wants the tower's number as a number.",
          },
          {
            when: given !== undefined,
            hint: "The engine is given another number than the one that was typed. A tower's number is the engine's own, not a place in a list.",
          },
          {
            when: true,
            hint: "The engine is never asked to sell. It knows which towers there are, so let it decide.",
          },
        ],
      };
    },
  );
  demandTime(talk, 0);
  const isOnlyHelp = isHelp(answer) && !/sold/i.test(answer) && !numbersIn(answer).includes(number);
  talk.demand(!deniesSale(answer) && !isOnlyHelp, () => ({
    expected: "an answer that says that it is sold",
    mistakes: [
      askedTwice(talk, "sellTower"),
      unreadable(talk),
      {
        when: isOnlyHelp,
        hint: "The tower is sold, and the answer is the list of commands. Does that branch return its own answer?",
      },
      {
        when: true,
        hint: "The sale itself works. Read its answer as a player would: does it tell of a sale?",
      },
    ],
  }));
}

export function demandRefused(talk: Conversation, line: string, reason: string): void {
  const answer = talk.say(line);
  talk.demand(holdsWords(answer, reason), () => ({
    expected: `the engine's reason, ${asCode(reason)}`,
    mistakes: [
      unreadable(talk),
      {
        when: !talk.isUnchanged(),
        hint: "The game changes, though this line should be refused. Give the engine what was typed, and let it decide.",
      },
      { when: true, hint: "The engine decides, and says why. Pass its reason on." },
    ],
  }));
  demandTime(talk, 0);
}
