# Unusual ways to meet the handout. Each must keep every point, style included.

- name: whole tosses that reach the limit
  replace:
    "this.x = Math.random() * maxX;": "this.x = Math.floor(Math.random() * (maxX + 1));"
    "this.y = Math.random() * maxY;": "this.y = Math.floor(Math.random() * (maxY + 1));"
- name: whole tosses that stop short of the limit, y first
  replace:
    "this.x = Math.random() * maxX;": "this.y = (Math.random() * maxY) | 0;"
    "this.y = Math.random() * maxY;": "this.x = Math.trunc(Math.random() * maxX);"
- name: rounded tosses, counted from the far side
  replace:
    "this.x = Math.random() * maxX;": "this.x = maxX - Math.round(Math.random() * maxX);"
    "this.y = Math.random() * maxY;": "this.y = Math.ceil((1 - Math.random()) * maxY);"
- name: a toss that tries again until it lands inside
  replace:
    "this.x = Math.random() * maxX; this.y = Math.random() * maxY;": |-
      do {
            this.x = Math.random() * (maxX + 2);
            this.y = Math.random() * (maxY + 2);
          } while (this.x > maxX || this.y > maxY);
- name: a dart that is tossed when it is made
  replace:
    "this.color = color;": |-
      this.color = color;
          this.toss(ARM, ARM);
- name: hash-private fields and arrow functions
  files:
    Dart.ts: |-
      // File: Dart.ts
      // Author: Sample Student
      // Date: 2026-10-09
      // Purpose: A dart that lands at random and draws an X.

      const ARM = 4;

      export class Dart {
        #place = { x: 0, y: 0 };

        /** Makes a dart that is drawn in the given color. */
        constructor(private readonly color: string) {}

        /** Moves the dart to a random place, up to maxX across and maxY down. */
        toss = (maxX: number, maxY: number) => {
          this.#place = { x: maxX * Math.random(), y: maxY * Math.random() };
        };

        /** Returns how far across the dart is. */
        getX = () => this.#place.x;

        /** Returns how far down the dart is. */
        getY = () => this.#place.y;

        /** Draws two crossing strokes on ctx. */
        draw = (ctx: CanvasRenderingContext2D) => {
          const { x, y } = structuredClone(this.#place);
          ctx.strokeStyle = this.color;
          for (const slant of [ARM, -ARM]) {
            ctx.beginPath();
            ctx.moveTo(x - ARM, y - slant);
            ctx.lineTo(x + ARM, y + slant);
            ctx.stroke();
          }
        };
      }
- name: a tiny thin X
  replace:
    "ARM = 6": "ARM = 2"
    "LINE_WIDTH = 3": "LINE_WIDTH = 1"
    "this.drawCross(ctx, HALO_COLOR, HALO_WIDTH); this.drawCross": "this.drawCross"
    'const HALO_WIDTH = 6; const HALO_COLOR = "white";': ""
- name: a huge thick X
  replace:
    "ARM = 6": "ARM = 25"
    "LINE_WIDTH = 3": "LINE_WIDTH = 10"
    "this.drawCross(ctx, HALO_COLOR, HALO_WIDTH); this.drawCross": "this.drawCross"
    'const HALO_WIDTH = 6; const HALO_COLOR = "white";': ""
- name: a short thick X
  replace:
    "ARM = 6": "ARM = 4"
    "LINE_WIDTH = 3": "LINE_WIDTH = 4"
    "this.drawCross(ctx, HALO_COLOR, HALO_WIDTH); this.drawCross": "this.drawCross"
    'const HALO_WIDTH = 6; const HALO_COLOR = "white";': ""
- name: an X of two turned rectangles
  bodies:
    Dart.draw: |2-
          const eighthTurn = Math.PI / 4;
          ctx.save();
          ctx.translate(this.x, this.y);
          ctx.rotate(eighthTurn);
          ctx.fillStyle = this.color;
          ctx.fillRect(-ARM, -1, 2 * ARM, 2);
          ctx.fillRect(-1, -ARM, 2, 2 * ARM);
          ctx.restore();
  # Takes out the halo and drawCross.
  replace: &plain-dart
    'const ARM = 6; const LINE_WIDTH = 3; const HALO_WIDTH = 6; const HALO_COLOR = "white";': "const ARM = 6;"
    ? |-
      /**
       * Draws two strokes that cross on the dart.
       * @param ctx the canvas to draw on
       * @param color the colour of the strokes
       * @param width their width in pixels
       */
      private drawCross(ctx: CanvasRenderingContext2D, color: string, width: number): void {
        ctx.strokeStyle = color;
        ctx.lineWidth = width;
        ctx.lineCap = "round";
        ctx.beginPath();
        ctx.moveTo(this.x - ARM, this.y - ARM);
        ctx.lineTo(this.x + ARM, this.y + ARM);
        ctx.moveTo(this.x + ARM, this.y - ARM);
        ctx.lineTo(this.x - ARM, this.y + ARM);
        ctx.stroke();
      }
    : ""
- name: an X from an SVG path
  bodies:
    Dart.draw: |2-
          const cross = new Path2D();
          cross.addPath(new Path2D("M-1-1l2 2m0-2L-1 1"), new DOMMatrix().translate(this.x, this.y).scale(ARM));
          ctx.strokeStyle = this.color;
          ctx.stroke(cross);
  replace: *plain-dart
- name: a tall X of four arms, with a shadow
  bodies:
    Dart.draw: |2-
          const opacity = 0.7;
          ctx.save();
          Object.assign(ctx, { shadowColor: "black", shadowOffsetX: ARM, shadowOffsetY: ARM, shadowBlur: 2 });
          ctx.strokeStyle = this.color;
          ctx.globalAlpha = opacity;
          ctx.beginPath();
          for (const dx of [-ARM, ARM]) {
            for (const dy of [-ARM * 2, ARM * 2]) {
              ctx.moveTo(this.x, this.y);
              ctx.lineTo(this.x + dx, this.y + dy);
            }
          }
          ctx.stroke();
          ctx.restore();
  replace: *plain-dart
- name: an X in a circle, on a white disc
  replace:
    "const HALO_WIDTH = 6;": "const DISC_RADIUS = 11;"
    "this.drawCross(ctx, HALO_COLOR, HALO_WIDTH);": |-
      ctx.beginPath();
          ctx.arc(this.x, this.y, DISC_RADIUS, 0, 2 * Math.PI);
          ctx.fillStyle = HALO_COLOR;
          ctx.fill();
          ctx.strokeStyle = this.color;
          ctx.lineWidth = 1;
          ctx.stroke();
- name: an X in a frame that joins its tips
  replace:
    "LINE_WIDTH = 3": "LINE_WIDTH = 1"
    "this.drawCross(ctx, this.color, LINE_WIDTH);": |-
      this.drawCross(ctx, this.color, LINE_WIDTH);
          ctx.strokeRect(this.x - ARM, this.y - ARM, 2 * ARM, 2 * ARM);
- name: an X drawn without lifting the pen, by way of its middle
  replace:
    "ctx.moveTo(this.x + ARM, this.y - ARM);": |-
      ctx.lineTo(this.x, this.y);
          ctx.lineTo(this.x + ARM, this.y - ARM);
- name: the letter X, centred
  bodies:
    Dart.draw: |2-
          ctx.fillStyle = this.color;
          ctx.font = `bold ${ARM + 2 * ARM}px Arial`;
          ctx.textAlign = "center";
          ctx.textBaseline = "middle";
          ctx.fillText("X", this.x, this.y);
  replace: *plain-dart
- name: a times sign, centred by measuring it
  bodies:
    Dart.draw: |2-
          ctx.fillStyle = this.color;
          ctx.font = `${2 * 2 * ARM}px serif`;
          const { width, actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = ctx.measureText("×");
          ctx.fillText("×", this.x - width / 2, this.y + (above - below) / 2);
  replace: *plain-dart
- name: an X with its coordinates beside it
  replace:
    "this.drawCross(ctx, this.color, LINE_WIDTH);": |-
      this.drawCross(ctx, this.color, LINE_WIDTH);
          ctx.fillStyle = this.color;
          ctx.fillText(this.x.toFixed(0), this.x + 2 * ARM, this.y);

- name: outlined rings
  replace:
    "const MIN_BULLSEYE_RADIUS = 40;": |-
      const MIN_BULLSEYE_RADIUS = 40;
      const OUTLINE_WIDTH = 3;
    "ctx.fill();": |-
      ctx.fill();
            ctx.lineWidth = OUTLINE_WIDTH;
            ctx.strokeStyle = "black";
            ctx.stroke();
- name: thick outlines under the fills
  replace:
    "const MIN_BULLSEYE_RADIUS = 40;": |-
      const MIN_BULLSEYE_RADIUS = 40;
      const OUTLINE_WIDTH = 10;
    "ctx.fill();": |-
      ctx.lineWidth = OUTLINE_WIDTH;
            ctx.strokeStyle = "silver";
            ctx.stroke();
            ctx.fill();
- name: outlines only
  replace:
    "ctx.fillStyle = RING": "ctx.strokeStyle = RING"
    "ctx.fill();": "ctx.stroke();"
- name: white and black rings on a white backdrop
  replace:
    '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"White", "black", "#010", "snow"'
    "for (let ring": |-
      ctx.fillStyle = "white";
          ctx.fillRect(0, 0, this.size, this.size);
          for (let ring
- name: black darts on four near blacks
  replace:
    '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"#111111", "#151515", "#111119", "#191111"'
    '"#7b2d8e", "#00664a"': '"#111111", "#111111"'
    'HALO_COLOR = "white"': 'HALO_COLOR = "transparent"'
- name: colours in newer CSS
  replace:
    '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"oklch(60% 0.2 250)", "rgb(250 200 0 / 80%)", "hsl(120deg 40% 50%)", "color-mix(in srgb, red, rebeccapurple)"'
- name: one see-through colour that builds up
  replace:
    'RING_COLORS = ["#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"]': 'RING_COLOR = "rgba(200, 0, 0, 0.3)"'
    "RING_COLORS[ring]": "RING_COLOR"
- name: a gradient on each ring
  replace:
    "const MIN_BULLSEYE_RADIUS = 40;": |-
      const MIN_BULLSEYE_RADIUS = 40;
      const GLINT_OFFSET = 30;
    "ctx.fillStyle = RING_COLORS[ring];": |-
      const glint = centre - GLINT_OFFSET;
            const shade = ctx.createRadialGradient(glint, glint, 0, centre, centre, centre);
            ctx.fillStyle = shade;
            shade.addColorStop(0, RING_COLORS[ring]);
            shade.addColorStop(1, "#444");
- name: one gradient with hard stops
  bodies:
    DartBoard.draw: |2-
          const centre = this.size / 2;
          const bands = ctx.createRadialGradient(centre, centre, 0, centre, centre, centre);
          for (let ring = BULLSEYE; ring >= OUTER; ring--) {
            bands.addColorStop(ring === BULLSEYE ? 0 : this.radiusOf(ring + 1) / centre, RING_COLORS[ring]);
            bands.addColorStop(this.radiusOf(ring) / centre, RING_COLORS[ring]);
          }
          ctx.fillStyle = bands;
          ctx.beginPath();
          ctx.arc(centre, centre, centre, 0, 2 * Math.PI);
          ctx.fill();
- name: true rings from the inside out, by the even-odd rule
  bodies:
    DartBoard.draw: |2-
          const centre = this.size / 2;
          for (let ring = BULLSEYE; ring >= OUTER; ring--) {
            const path = new Path2D();
            path.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI, true);
            if (ring < BULLSEYE) {
              path.moveTo(centre + this.radiusOf(ring + 1), centre);
              path.arc(centre, centre, this.radiusOf(ring + 1), 0, 2 * Math.PI);
            }
            ctx.fillStyle = RING_COLORS[ring];
            ctx.fill(path, "evenodd");
          }
- name: rings as thick strokes
  bodies:
    DartBoard.draw: |2-
          for (let ring = OUTER; ring <= BULLSEYE; ring++) {
            const width = ring === BULLSEYE ? this.radiusOf(ring) : this.interval / 2;
            ctx.beginPath();
            ctx.arc(this.size / 2, this.size / 2, this.radiusOf(ring) - width / 2, 0, 2 * Math.PI);
            ctx.lineWidth = width;
            ctx.strokeStyle = RING_COLORS[ring];
            ctx.stroke();
          }
- name: a unit circle, scaled with setTransform
  bodies:
    DartBoard.draw: |2-
          const fullTurn = 360;
          const before = ctx.getTransform();
          RING_COLORS.forEach((color, ring) => {
            ctx.setTransform(this.radiusOf(ring), 0, 0, this.radiusOf(ring), this.size / 2, this.size / 2);
            ctx.beginPath();
            ctx.ellipse(0, 0, 1, 1, 0, 0, fullTurn);
            ctx.fillStyle = color;
            ctx.fill();
          });
          ctx.setTransform(before);
- name: rounded rectangles and clipping
  bodies:
    DartBoard.draw: |2-
          ctx.save();
          RING_COLORS.forEach((color, ring) => {
            const radius = this.radiusOf(ring);
            ctx.beginPath();
            ctx.roundRect(this.size / 2 - radius, this.size / 2 - radius, 2 * radius, 2 * radius, radius);
            ctx.clip();
            ctx.fillStyle = color;
            ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
          });
          ctx.restore();
- name: circles of 180 straight lines
  replace:
    "const MIN_BULLSEYE_RADIUS = 40;": |-
      const MIN_BULLSEYE_RADIUS = 40;
      const SIDES = 180;
    "ctx.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI);": |-
      for (let side = 0; side < SIDES; side++) {
              const angle = (2 * Math.PI * side) / SIDES;
              ctx.lineTo(centre + this.radiusOf(ring) * Math.cos(angle), centre + this.radiusOf(ring) * Math.sin(angle));
            }
- name: the bullseye first, and the others painted behind it
  replace:
    "let ring = OUTER; ring <= BULLSEYE; ring++": "let ring = BULLSEYE; ring >= OUTER; ring--"
    "ctx.fill();": |-
      ctx.globalCompositeOperation = "destination-over";
            ctx.fill();
            ctx.globalCompositeOperation = "source-over";
- name: spokes, points and a centre dot
  replace:
    "const MIN_BULLSEYE_RADIUS = 40;": |-
      const MIN_BULLSEYE_RADIUS = 40;
      const SPOKES = 20;
      const DOT_RADIUS = 4;
      const LABEL_INSET = 15;
    "ctx.fill();\n    }": |-
      ctx.fill();
          }
          // The spokes.
          ctx.strokeStyle = "gray";
          ctx.beginPath();
          for (let spoke = 0; spoke < SPOKES; spoke++) {
            const angle = (2 * Math.PI * spoke) / SPOKES;
            ctx.moveTo(centre, centre);
            ctx.lineTo(centre + centre * Math.cos(angle), centre + centre * Math.sin(angle));
          }
          ctx.stroke();
          // The dot, and what each ring is worth.
          ctx.fillStyle = "black";
          ctx.beginPath();
          ctx.arc(centre, centre, DOT_RADIUS, 0, 2 * Math.PI);
          ctx.fill();
          [OUTER_POINTS, MIDDLE_POINTS, INNER_POINTS, BULLSEYE_POINTS].forEach((points, ring) =>
            ctx.fillText(`${points} points`, centre, centre - this.radiusOf(ring) + LABEL_INSET),
          );
- name: a board prepared on another canvas
  bodies:
    DartBoard.draw: |2-
          const sheet = new OffscreenCanvas(this.size, this.size);
          const pen = sheet.getContext("2d")!;
          RING_COLORS.forEach((color, ring) => {
            pen.beginPath();
            pen.arc(this.size / 2, this.size / 2, this.radiusOf(ring), 0, 2 * Math.PI);
            pen.fillStyle = color;
            pen.fill();
          });
          ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
          ctx.drawImage(sheet, 0, 0);

- name: clamping by counting down
  replace:
    "this.interval = interval > widestInterval ? Math.floor(widestInterval) : interval;": |-
      this.interval = interval;
          while (this.radiusOf(BULLSEYE) < MIN_BULLSEYE_RADIUS) {
            this.interval = Math.ceil(this.interval) - 1;
          }
- name: clamping by Math.min
  replace:
    "interval > widestInterval ? Math.floor(widestInterval) : interval": "Math.min(interval, Math.floor(widestInterval))"
- name: no RangeError
  replace:
    "!(widestInterval >= 1 && interval > 0)": "Number.isNaN(size)"
- name: squared distances and a table
  bodies:
    DartBoard.score: |2-
          const squared = Math.pow(x - this.size / 2, 2) + (y - this.size / 2) ** 2;
          const table = [[BULLSEYE, BULLSEYE_POINTS], [INNER, INNER_POINTS], [MIDDLE, MIDDLE_POINTS], [OUTER, OUTER_POINTS]];
          for (const [ring, points] of table) {
            if (squared <= this.radiusOf(ring) ** 2) return points;
          }
          return 0;
- name: scoring from the outside in
  bodies:
    DartBoard.score: |2-
          const dx = this.size / 2 - x;
          const dy = this.size / 2 - y;
          const across = 2 * Math.sqrt(dx * dx + dy * dy);
          if (across > this.size) return 0;
          if (across > this.size - MIDDLE * this.interval) return OUTER_POINTS;
          if (across > this.size - INNER * this.interval) return MIDDLE_POINTS;
          return across > this.size - BULLSEYE * this.interval ? INNER_POINTS : BULLSEYE_POINTS;

- name: one dart, tossed three times
  replace:
    'DART_COLORS = ["#111111", "#7b2d8e", "#00664a"]': "TOSSES = 3"
    "for (const color of DART_COLORS) { const dart = new Dart(color);": |-
      const dart = new Dart("black");
        for (let i = 0; i < TOSSES; i++) {
- name: darts made once, outside the game
  replace:
    "const LABEL_COLOR": |-
      const DARTS = DART_COLORS.map((color) => new Dart(color));
      const LABEL_COLOR
    "const color of DART_COLORS) { const dart = new Dart(color);": "const dart of DARTS) {"
- name: all tosses first, then a backdrop, and the whole scene redrawn for each dart
  bodies:
    playDarts: |2-
        const board = new DartBoard(size, interval);
        const darts = DART_COLORS.map((color) => new Dart(color));
        darts.forEach((dart) => dart.toss(size, size));
        for (let shown = 1; shown <= darts.length; shown++) {
          ctx.fillStyle = "ivory";
          ctx.fillRect(0, 0, size, ctx.canvas.height);
          board.draw(ctx);
          darts.slice(0, shown).forEach((dart) => dart.draw(ctx));
        }
        const total = darts.reduce((sum, dart) => sum + board.score(dart.getX(), dart.getY()), 0);
        drawTotal(ctx, size, total);
        return total;
- name: the label and the number drawn apart, on a panel, in Japanese
  bodies:
    drawTotal: |2-
        const digits = 3;
        ctx.fillStyle = LABEL_COLOR;
        ctx.fillRect(0, size, size, ctx.canvas.height - size);
        ctx.strokeStyle = "white";
        ctx.fillStyle = "white";
        ctx.lineWidth = 1;
        ctx.font = LABEL_FONT;
        ctx.fillText("合計", 2, size + LABEL_DROP);
        ctx.strokeText(total.toLocaleString().padStart(digits, "0"), size / 2, size + LABEL_DROP);
- name: the total in the top corner, in the font that the canvas starts with
  replace:
    '"bold 20px sans-serif"': '"10px sans-serif"'
    "LABEL_DROP = 29": "LABEL_DROP = 10"
    'ctx.textAlign = "center"; ctx.fillText(`Total: ${total}`, size / 2, size + LABEL_DROP);': 'ctx.fillText(total + " pts / 150", 2, Math.min(size, LABEL_DROP));'
- name: a label that is padded, and joined to its number by a dash
  replace:
    "`Total: ${total}`": "`SCORE      -${total}-`"
- name: a total in Arabic digits
  replace:
    "`Total: ${total}`": '`المجموع ${String(total).replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[Number(digit)])}`'
- name: a total with a decimal comma
  replace:
    "`Total: ${total}`": '`Punkte: ${total.toFixed(1).replace(".", ",")}`'
- name: a white total with a dark outline
  replace:
    "ctx.fillText(`Total: ${total}`, size / 2, size + LABEL_DROP);": |-
      ctx.strokeStyle = LABEL_COLOR;
        ctx.strokeText(`Total: ${total}`, size / 2, size + LABEL_DROP);
        ctx.fillText(`Total: ${total}`, size / 2, size + LABEL_DROP);
    "ctx.fillStyle = LABEL_COLOR;": 'ctx.fillStyle = "white";'
- name: a running total, with the strip wiped each time
  replace:
    "dart.getY());\n  }\n\n  drawTotal(ctx, size, total);": |-
      dart.getY());
          ctx.clearRect(0, size, size, ctx.canvas.height - size);
          drawTotal(ctx, size, total);
        }
- name: the total at the top, and the scene moved down below it
  replace:
    "  board.draw(ctx);": |2-
        ctx.save();
        ctx.translate(0, ctx.canvas.height - size);
        board.draw(ctx);
    "  drawTotal(ctx, size, total);": |2-
        ctx.restore();
        drawTotal(ctx, size, total);
    "size + LABEL_DROP": "LABEL_DROP"
- name: console.warn, .js in imports, and a type from canvas
  replace:
    'from "./Dart";': 'from "./Dart.js";'
    'import { DartBoard } from "./DartBoard";': |-
      import { DartBoard } from "./dartboard.ts";
      import type { CanvasRenderingContext2D } from "canvas";
    "const distance = Math": |-
      console.warn("scoring", x, y, this);
          const distance = Math
- name: a helper file and a base class
  replace:
    "/** How far each arm": |-
      import { Colored } from "./lib/colored";

      /** How far each arm
    "export class Dart { private readonly color: string;": "export class Dart extends Colored {"
    "this.color = color;": "super(color);"
    "this.color, LINE_WIDTH": "this.getColor(), LINE_WIDTH"
  files:
    lib/colored.ts: |-
      // File: colored.ts
      // Author: Sample Student
      // Date: 2026-10-09
      // Purpose: Anything that has a colour.

      export abstract class Colored {
        /** Keeps the given color for later. */
        constructor(private readonly color: string) {}

        /** Returns the colour that it was made with. */
        getColor(): string {
          return this.color;
        }
      }
