// Snake in a terminal. Keys and time come from here; the rules run in the sandbox.
import fs from "node:fs";
import readline from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "bullseye-kit/basics";
import { inSandbox, print, wantsColour, workFolder, writeWhole } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, StudentCode } from "bullseye-kit/games";
import type { SnakeCode } from "../../spec/snake/api";
import { CHOICE_RANGE } from "./bot-game";
import { TICKS_PER_SECOND } from "./given";
import type { PlaySession } from "./given";
import { bestIn, QUESTIONS } from "./given/play-session";
import type { Best, Choice, SessionView } from "./given/play-session";
import { screenLines } from "./terminal-screen";

const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[2J";
const LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1049l";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

const bestFile = (): string => workFolder(".snake-best.json");

/** Gives undefined at the end of the input. */
async function askChoice(
  { code }: StudentCode<SnakeCode>,
  args: Arguments,
): Promise<Choice | undefined> {
  const choice = {
    speed: args.number("speed", CHOICE_RANGE),
    rate: args.number("rate", CHOICE_RANGE),
  };
  if (choice.speed !== undefined && choice.rate !== undefined) return choice as Choice;
  const input = readline.createInterface({ input: process.stdin, output: process.stdout });
  const lines = input.on("SIGINT", () => input.close())[Symbol.asyncIterator]();
  try {
    for (const name of ["speed", "rate"] as const) {
      while (choice[name] === undefined) {
        input.setPrompt(`${QUESTIONS[name]}: `);
        // Piped input may have ended already, with lines still waiting.
        if (process.stdin.readableEnded) process.stdout.write(input.getPrompt());
        else input.prompt();
        const line = await lines.next();
        if (line.done) return undefined;
        const problem = code.problemWith(line.value);
        if (problem) print(`${printable(String(problem))} Please try again.`);
        else choice[name] = Number(line.value);
      }
    }
    return choice as Choice;
  } finally {
    input.close();
  }
}

/** Takes over the terminal, and gives it back however `play` ends. */
async function onScreen(
  play: (keys: string[], isOver: () => boolean) => Promise<void>,
): Promise<void> {
  const { stdin, stdout } = process;
  const keys: string[] = [];
  let isOver = stdin.readableEnded;
  const end = (): void => void (isOver = true);
  const onKey = (_text: string, { name = "", ctrl }: readline.Key): void => {
    if (name === "q" || name === "escape" || (ctrl && (name === "c" || name === "d"))) end();
    else keys.push(name);
  };
  readline.emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on("keypress", onKey).on("end", end).resume();
  for (const signal of SIGNALS) process.on(signal, end);
  if (stdout.isTTY) stdout.write(ENTER_SCREEN);
  try {
    await play(keys, () => isOver);
  } finally {
    if (stdout.isTTY) stdout.write(LEAVE_SCREEN);
    for (const signal of SIGNALS) process.off(signal, end);
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.off("keypress", onKey).pause();
  }
}

async function playGames(
  student: StudentCode<SnakeCode>,
  choice: Choice,
  best: Best | null,
): Promise<SessionView> {
  student.run(
    { called: `newGame(new Settings(${choice.speed}, ${choice.rate}))`, member: "newGame" },
    (code, chosen, bestSoFar) => {
      Object.assign(globalThis, {
        session: new code.PlaySession(
          () => code.newGame(new code.Settings(chosen.speed, chosen.rate)),
          chosen,
          bestSoFar,
        ),
      });
    },
    choice,
    best,
  );
  const advance = (keys: string[], seconds: number): SessionView =>
    student.run(
      { called: "game.tick()", member: "SnakeGame.tick" },
      (_code, pressed, elapsed) => {
        const { session } = globalThis as unknown as { session: PlaySession };
        pressed.forEach((key) => session.press(key));
        return session.advance(elapsed);
      },
      keys,
      seconds,
    );
  let view = advance([], 0);
  await onScreen(async (keys, isOver) => {
    let shown = "";
    for (let before = performance.now(); !isOver();) {
      await sleep(Math.max(0, before + 1000 / TICKS_PER_SECOND - performance.now()));
      const now = performance.now();
      view = advance(keys.splice(0), (now - before) / 1000);
      before = now;
      const screen = screenLines(
        view,
        process.stdout.rows || 24,
        process.stdout.columns || 80,
        wantsColour(),
      ).join("\x1b[K\r\n");
      if (screen !== shown && process.stdout.isTTY) process.stdout.write(`\x1b[H${screen}\x1b[J`);
      shown = screen;
    }
  });
  return view;
}

export function playInTerminal(compiled: CompiledHandIn, args: Arguments): Promise<void> {
  return inSandbox<SnakeCode, void>(compiled, Date.now(), async (student) => {
    const choice = await askChoice(student, args);
    if (!choice) return print("\nNo game, then. Goodbye.");
    const before = bestIn(fs.existsSync(bestFile()) ? fs.readFileSync(bestFile(), "utf8") : null);
    const { scene, best } = await playGames(student, choice, before);
    print(
      printable(
        `Score ${scene.score}, length ${scene.body.length}.${best ? ` Best: ${best.score}, with S ${best.speed} and R ${best.rate}.` : ""}`,
      ),
    );
    if (best && best.score !== before?.score)
      writeWhole(bestFile(), JSON.stringify({ formatVersion: 1, ...best }));
  });
}
