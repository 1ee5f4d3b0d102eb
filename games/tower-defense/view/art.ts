// The kit's own pictures, drawn in code. A game names one as "art:cannon". Each fills the square from -1 to 1, and faces right.
type Paint = (ctx: CanvasRenderingContext2D) => void;

const INK = "#1b2333";

function finish(ctx: CanvasRenderingContext2D, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill();
  ctx.stroke();
}

function oval(
  ctx: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  across: number,
  down: number = across,
): void {
  ctx.beginPath();
  ctx.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  finish(ctx, colour);
}

function bar(
  ctx: CanvasRenderingContext2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, 0.08);
  finish(ctx, colour);
}

function star(
  ctx: CanvasRenderingContext2D,
  colour: string,
  points: number,
  outer: number,
  inner: number,
): void {
  ctx.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 === 0 ? outer : inner];
    ctx.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  ctx.closePath();
  finish(ctx, colour);
}

function tower(top: Paint): Paint {
  return (ctx) => {
    star(ctx, "#aab3c2", 4, 0.98, 0.98);
    oval(ctx, "#7c8799", 0, 0, 0.72);
    top(ctx);
  };
}

function creature(shell: string, head: string, girth: number, extra?: Paint): Paint {
  return (ctx) => {
    for (const x of [-0.55, -0.1, 0.3]) bar(ctx, INK, x, -girth - 0.22, 0.06, 2 * girth + 0.44);
    oval(ctx, head, 0.6, 0, 0.36);
    oval(ctx, shell, -0.15, 0, 0.75, girth);
    for (const y of [-0.17, 0.17]) oval(ctx, "#ffffff", 0.75, y, 0.12);
    extra?.(ctx);
  };
}

export const SPRITE_ART: Record<string, Paint> = {
  archer: tower((ctx) => {
    bar(ctx, "#8a5a2b", 0.25, -0.62, 0.18, 1.24);
    bar(ctx, "#e9c46a", -0.45, -0.11, 1.4, 0.22);
    oval(ctx, "#2a9d8f", -0.15, 0, 0.34);
  }),
  cannon: tower((ctx) => {
    bar(ctx, "#39445a", 0, -0.26, 1, 0.52);
    oval(ctx, "#e76f51", -0.08, 0, 0.5);
  }),
  frost: tower((ctx) => {
    star(ctx, "#bde8ff", 6, 0.85, 0.34);
    oval(ctx, "#4aa8e8", 0, 0, 0.24);
  }),
  spinner: tower((ctx) => {
    star(ctx, "#f4c542", 4, 1, 0.3);
    oval(ctx, "#b5651d", 0, 0, 0.22);
  }),
  thorn: tower((ctx) => {
    star(ctx, "#7fbf3f", 7, 0.8, 0.5);
    bar(ctx, "#7b2d8e", 0, -0.14, 0.95, 0.28);
    oval(ctx, "#c77dff", 0, 0, 0.3);
  }),
  beetle: creature("#e63946", "#39445a", 0.6, (ctx) =>
    [
      [-0.45, -0.24],
      [-0.45, 0.24],
      [0.1, -0.26],
      [0.1, 0.26],
    ].forEach(([x, y]) => oval(ctx, INK, x, y, 0.08)),
  ),
  runner: creature("#ffb703", "#8a5a2b", 0.36, (ctx) =>
    [-0.5, -0.1].forEach((x) => bar(ctx, INK, x, -0.3, 0.1, 0.6)),
  ),
  brute: creature("#6c5b9e", "#b8a9e8", 0.76, (ctx) => star(ctx, "#9b8ad4", 6, 0.48, 0.3)),
  moth(ctx): void {
    for (const side of [-1, 1]) {
      oval(ctx, "#f7d6e0", 0.15, 0.5 * side, 0.5, 0.46);
      oval(ctx, "#f2a7c3", -0.45, 0.36 * side, 0.34);
    }
    oval(ctx, "#5e3a4d", 0, 0, 0.8, 0.18);
  },
  rock: (ctx) => star(ctx, "#8d96a5", 4, 0.95, 0.82),
  arrow: (ctx) => bar(ctx, "#fff3c4", -1, -0.2, 2, 0.4),
  ball: (ctx) => oval(ctx, "#39445a", 0, 0, 0.9),
  flake: (ctx) => star(ctx, "#e6f7ff", 6, 1, 0.45),
  spore: (ctx) => oval(ctx, "#c77dff", 0, 0, 0.8),
};

/** For art that is missing. Each archetype has a shape of its own, and not only a colour. */
export const PLAIN_SHAPES: Record<string, Paint> = {
  TOWER: tower((ctx) => bar(ctx, "#4aa8e8", -0.3, -0.25, 1.25, 0.5)),
  ENEMY: (ctx) => star(ctx, "#e63946", 3, 1, 0.62),
  PROJECTILE: (ctx) => oval(ctx, "#fff3c4", 0, 0, 0.5),
  OBSTACLE: (ctx) => bar(ctx, "#8d96a5", -0.95, -0.95, 1.9, 1.9),
  UNCLASSIFIED: (ctx) => star(ctx, "#d5dbe6", 2, 1, 1),
};

export function paintArt(ctx: CanvasRenderingContext2D, paint: Paint): void {
  Object.assign(ctx, { strokeStyle: INK, lineWidth: 0.08, lineJoin: "round" });
  paint(ctx);
}

export interface Landscape {
  ground: string;
  patch: string;
  plant: string;
  road: string;
  kerb: string;
}

export const LANDSCAPES: Record<string, Landscape> = {
  meadow: {
    ground: "#79b85a",
    patch: "#83c262",
    plant: "#4f9443",
    road: "#e8d3a0",
    kerb: "#b99b62",
  },
  desert: {
    ground: "#e2b877",
    patch: "#e9c488",
    plant: "#b98a4c",
    road: "#f7e8c6",
    kerb: "#a8763e",
  },
  snow: { ground: "#dbe9f4", patch: "#eaf3fa", plant: "#8fb3cc", road: "#9fb0c3", kerb: "#6f8299" },
};
