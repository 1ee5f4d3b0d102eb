// Finds labels that stand beside the wrong figure. Only English ones are known, so any other passes, and so does none.
import { figuresIn, wordsIn } from "bullseye-kit/checks";
import type { Box, CanvasText, Figure } from "bullseye-kit/checks";

export type Role = "score" | "length" | "speed" | "frame rate";
type Shows = (figure: Figure, role: Role) => boolean;

const LABELS: [Role, RegExp][] = [
  ["score", /^(score|points|pts)$/],
  ["length", /^(length|len|size|long)$/],
  ["speed", /^(speed|spd)$/],
  ["frame rate", /^(fps|framerate)$/],
];

/** A label, and the figures that a reader could take it for. */
interface Label {
  role: Role;
  beside: Figure[];
}

function rolesIn(text: string): Role[] {
  const words = wordsIn(text.replace(/frame rate/i, "fps"));
  return LABELS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(
    ([role]) => role,
  );
}

function labelsInLine(text: string): Label[] {
  const figures = figuresIn(text);
  const gaps = [figures[0].before, ...figures.map(({ after }) => after)];
  return gaps.flatMap((gap, index) => {
    const roles = rolesIn(gap);
    // As in "score / length: 120 / 4".
    const isList = roles.length > 1 && (index === 0 || index === figures.length);
    const beside = isList ? figures : figures.slice(Math.max(0, index - 1), index + 1);
    return roles.map((role) => ({ role, beside }));
  });
}

/** The empty space between two boxes, across and down. It is below 0 where they are in line. */
function spaceBetween(first: Box, second: Box): [number, number] {
  return [
    Math.max(first.x - second.x - second.width, second.x - first.x - first.width),
    Math.max(first.y - second.y - second.height, second.y - first.y - first.height),
  ];
}

/** A label that is a text of its own may belong to the nearest figure on any side. */
function labelsApart({ text, box }: CanvasText, others: CanvasText[]): Label[] {
  const home = box as Box;
  const placed = others
    .map((other) => ({
      text: other.text,
      at: other.box as Box,
      space: spaceBetween(home, other.box as Box),
    }))
    .sort(
      (first, second) =>
        Math.hypot(...first.space.map((gap) => Math.max(0, gap))) -
        Math.hypot(...second.space.map((gap) => Math.max(0, gap))),
    );
  const nearest = [
    placed.at(0),
    placed.find(({ at, space }) => space[1] < 0 && at.x < home.x),
    placed.find(({ at, space }) => space[1] < 0 && at.x > home.x),
    placed.find(({ at, space }) => space[0] < 0 && at.y < home.y),
    placed.find(({ at, space }) => space[0] < 0 && at.y > home.y),
  ];
  const roles = rolesIn(text);
  // Several labels in one text head a whole row.
  const beside = (roles.length > 1 ? placed : nearest).flatMap((other) =>
    figuresIn(other?.text ?? ""),
  );
  return roles.map((role) => ({ role, beside }));
}

/** @returns a label that no reader could take for its own figure, and the figure that it seems to name */
export function misleadingLabel(
  texts: CanvasText[],
  shows: Shows,
): [label: Role, figure: Role] | undefined {
  const withFigures = texts.filter(({ text }) => figuresIn(text).length > 0);
  const inLine = withFigures.flatMap(({ text }) => labelsInLine(text));
  const apart = texts
    .filter((text) => !withFigures.includes(text))
    .flatMap((text) => labelsApart(text, withFigures));
  const isServed = (role: Role): boolean =>
    [...inLine, ...apart].some(
      (label) => label.role === role && label.beside.some((figure) => shows(figure, role)),
    );
  return [...inLine, ...apart]
    .filter(({ role }) => !isServed(role))
    .flatMap(({ role, beside }) =>
      LABELS.filter(([other]) => beside.some((figure) => shows(figure, other)))
        // Between two figures, it is taken for the one that has no label of its own.
        .sort(([first], [second]) => Number(isServed(first)) - Number(isServed(second)))
        .slice(0, 1)
        .map(([other]): [Role, Role] => [role, other]),
    )
    .at(0);
}
