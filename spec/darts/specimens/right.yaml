# Unusual ways to meet the handout. Each must keep every correctness point.

- name: whole tosses that reach the limit
  bodies: { Dart.toss: "this.x = Math.floor(Math.random() * (maxX + 1)); this.y = Math.floor(Math.random() * (maxY + 1));" }
- name: whole tosses that stop short of the limit, y first
  bodies: { Dart.toss: "this.y = (Math.random() * maxY) | 0; this.x = Math.trunc(Math.random() * maxX);" }
- name: rounded tosses, counted from the far side
  bodies: { Dart.toss: "this.x = maxX - Math.round(Math.random() * maxX); this.y = Math.ceil((1 - Math.random()) * maxY);" }
- name: a toss that tries again until it lands inside
  bodies: { Dart.toss: "do { this.x = Math.random() * (maxX + 3); this.y = Math.random() * (maxY + 3); } while (this.x > maxX || this.y > maxY);" }
- name: a dart that is tossed when it is made
  replace: { "this.color = color;": "this.color = color; this.toss(100, 100);" }
- name: hash-private fields and arrow functions
  files:
    Dart.ts: |
      export class Dart {
        #place = { x: 0, y: 0 };
        constructor(private readonly color: string) {}
        toss = (maxX: number, maxY: number) => { this.#place = { x: maxX * Math.random(), y: maxY * Math.random() }; };
        getX = () => this.#place.x;
        getY = () => this.#place.y;
        draw = (ctx: CanvasRenderingContext2D) => {
          const { x, y } = structuredClone(this.#place);
          ctx.strokeStyle = this.color;
          for (const slant of [4, -4]) { ctx.beginPath(); ctx.moveTo(x - 4, y - slant); ctx.lineTo(x + 4, y + slant); ctx.stroke(); }
        };
      }
- name: a tiny thin X
  bodies: { Dart.draw: "this.drawCross(ctx, this.color, 1);" }
  replace: { "ARM = 6": "ARM = 2" }
- name: a huge thick X
  bodies: { Dart.draw: "this.drawCross(ctx, this.color, 10);" }
  replace: { "ARM = 6": "ARM = 25" }
- name: a short thick X
  bodies: { Dart.draw: "this.drawCross(ctx, this.color, 4);" }
  replace: { "ARM = 6": "ARM = 4" }
- name: an X of two turned rectangles
  bodies:
    Dart.draw: |
      ctx.save(); ctx.translate(this.x, this.y); ctx.rotate(Math.PI / 4); ctx.fillStyle = this.color;
      ctx.fillRect(-8, -1.5, 16, 3); ctx.fillRect(-1.5, -8, 3, 16); ctx.restore();
- name: an X from an SVG path
  bodies:
    Dart.draw: |
      const cross = new Path2D();
      cross.addPath(new Path2D("M-5-5l10 10m0-10L-5 5"), new DOMMatrix().translate(this.x, this.y).scale(1.5));
      ctx.strokeStyle = this.color; ctx.stroke(cross);
- name: a tall X of four arms, with a shadow
  bodies:
    Dart.draw: |
      ctx.save(); ctx.shadowColor = "black"; ctx.shadowOffsetX = 4; ctx.shadowOffsetY = 4; ctx.shadowBlur = 3;
      ctx.strokeStyle = this.color; ctx.globalAlpha = 0.7; ctx.beginPath();
      for (const dx of [-4, 4]) for (const dy of [-9, 9]) { ctx.moveTo(this.x, this.y); ctx.lineTo(this.x + dx, this.y + dy); }
      ctx.stroke(); ctx.restore();
- name: an X in a circle, on a white disc
  bodies:
    Dart.draw: |
      ctx.beginPath(); ctx.arc(this.x, this.y, 11, 0, 2 * Math.PI);
      ctx.fillStyle = "white"; ctx.fill(); ctx.strokeStyle = this.color; ctx.lineWidth = 1; ctx.stroke();
      this.drawCross(ctx, this.color, 2);
- name: the letter X, centred
  bodies: { Dart.draw: 'ctx.fillStyle = this.color; ctx.font = "bold 18px Arial"; ctx.textAlign = "center"; ctx.textBaseline = "middle"; ctx.fillText("X", this.x, this.y);' }
- name: a times sign, centred by measuring it
  bodies:
    Dart.draw: |
      ctx.fillStyle = this.color; ctx.font = "24px serif";
      const { width, actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = ctx.measureText("×");
      ctx.fillText("×", this.x - width / 2, this.y + (up - down) / 2);
- name: an X with its coordinates beside it
  replace: { "this.drawCross(ctx, this.color, LINE_WIDTH);": "this.drawCross(ctx, this.color, LINE_WIDTH); ctx.fillStyle = this.color; ctx.fillText(this.x.toFixed(0), this.x + 12, this.y);" }

- name: outlined rings
  replace: { "ctx.fill();": 'ctx.fill(); ctx.lineWidth = 3; ctx.strokeStyle = "black"; ctx.stroke();' }
- name: thick outlines under the fills
  replace: { "ctx.fill();": 'ctx.lineWidth = 10; ctx.strokeStyle = "silver"; ctx.stroke(); ctx.fill();' }
- name: outlines only
  replace: { "ctx.fill();": "ctx.strokeStyle = RING_COLORS[ring]; ctx.stroke();" }
- name: white and black rings on a white backdrop
  replace:
    '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"White", "black", "#010", "snow"'
    "for (let ring": 'ctx.fillStyle = "white"; ctx.fillRect(0, 0, this.size, this.size); for (let ring'
- name: black darts on four near blacks
  replace: { '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"#111111", "#151515", "#111119", "#191111"', '"#7b2d8e", "#00664a"': '"#111111", "#111111"', 'HALO_COLOR = "white"': 'HALO_COLOR = "transparent"' }
- name: colours in newer CSS
  replace: { '"#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"': '"oklch(60% 0.2 250)", "rgb(250 200 0 / 80%)", "hsl(120deg 40% 50%)", "color-mix(in srgb, red, rebeccapurple)"' }
- name: one see-through colour that builds up
  replace: { "RING_COLORS[ring]": '"rgba(200, 0, 0, 0.3)"' }
- name: a gradient on each ring
  replace:
    "ctx.fillStyle = RING_COLORS[ring];": |
      const shade = ctx.createRadialGradient(centre - 30, centre - 30, 0, centre, centre, centre);
      ctx.fillStyle = shade; shade.addColorStop(0, RING_COLORS[ring]); shade.addColorStop(1, "#444");
- name: one gradient with hard stops
  bodies:
    DartBoard.draw: |
      const centre = this.size / 2;
      const bands = ctx.createRadialGradient(centre, centre, 0, centre, centre, centre);
      for (let ring = BULLSEYE; ring >= OUTER; ring--) {
        bands.addColorStop(ring === BULLSEYE ? 0 : this.radiusOf(ring + 1) / centre, RING_COLORS[ring]);
        bands.addColorStop(this.radiusOf(ring) / centre, RING_COLORS[ring]);
      }
      ctx.fillStyle = bands; ctx.beginPath(); ctx.arc(centre, centre, centre, 0, 2 * Math.PI); ctx.fill();
- name: true rings from the inside out, by the even-odd rule
  bodies:
    DartBoard.draw: |
      const centre = this.size / 2;
      for (let ring = BULLSEYE; ring >= OUTER; ring--) {
        const path = new Path2D();
        path.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI, true);
        if (ring < BULLSEYE) { path.moveTo(centre + this.radiusOf(ring + 1), centre); path.arc(centre, centre, this.radiusOf(ring + 1), 0, 2 * Math.PI); }
        ctx.fillStyle = RING_COLORS[ring]; ctx.fill(path, "evenodd");
      }
- name: rings as thick strokes
  bodies:
    DartBoard.draw: |
      for (let ring = OUTER; ring <= BULLSEYE; ring++) {
        const width = ring === BULLSEYE ? this.radiusOf(ring) : this.interval / 2;
        ctx.beginPath(); ctx.arc(this.size / 2, this.size / 2, this.radiusOf(ring) - width / 2, 0, 2 * Math.PI);
        ctx.lineWidth = width; ctx.strokeStyle = RING_COLORS[ring]; ctx.stroke();
      }
- name: a unit circle, scaled with setTransform
  bodies:
    DartBoard.draw: |
      const before = ctx.getTransform();
      RING_COLORS.forEach((color, ring) => {
        ctx.setTransform(this.radiusOf(ring), 0, 0, this.radiusOf(ring), this.size / 2, this.size / 2);
        ctx.beginPath(); ctx.ellipse(0, 0, 1, 1, 0, 0, 360); ctx.fillStyle = color; ctx.fill();
      });
      ctx.setTransform(before);
- name: rounded rectangles and clipping
  bodies:
    DartBoard.draw: |
      ctx.save();
      RING_COLORS.forEach((color, ring) => {
        const radius = this.radiusOf(ring);
        ctx.beginPath(); ctx.roundRect(this.size / 2 - radius, this.size / 2 - radius, 2 * radius, 2 * radius, radius); ctx.clip();
        ctx.fillStyle = color; ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
      });
      ctx.restore();
- name: circles of 180 straight lines
  replace:
    "ctx.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI);": |
      for (let step = 0; step < 180; step++) {
        ctx.lineTo(centre + this.radiusOf(ring) * Math.cos(step * Math.PI / 90), centre + this.radiusOf(ring) * Math.sin(step * Math.PI / 90));
      }
- name: the bullseye first, and the others painted behind it
  replace:
    "let ring = OUTER; ring <= BULLSEYE; ring++": "let ring = BULLSEYE; ring >= OUTER; ring--"
    "ctx.fill();": 'ctx.globalCompositeOperation = "destination-over"; ctx.fill(); ctx.globalCompositeOperation = "source-over";'
- name: spokes, points and a centre dot
  replace:
    "ctx.fill();\n    }": |
      ctx.fill(); }
      ctx.strokeStyle = "gray"; ctx.beginPath();
      for (let spoke = 0; spoke < 20; spoke++) { ctx.moveTo(centre, centre); ctx.lineTo(centre + centre * Math.cos(spoke * Math.PI / 10), centre + centre * Math.sin(spoke * Math.PI / 10)); }
      ctx.stroke(); ctx.fillStyle = "black"; ctx.beginPath(); ctx.arc(centre, centre, 4, 0, 7); ctx.fill();
      [5, 10, 25, 50].forEach((points, ring) => ctx.fillText(`${points} points`, centre, centre - this.radiusOf(ring) + 15));
- name: a board prepared on another canvas
  bodies:
    DartBoard.draw: |
      const sheet = new OffscreenCanvas(this.size, this.size);
      const pen = sheet.getContext("2d")!;
      RING_COLORS.forEach((color, ring) => { pen.beginPath(); pen.arc(this.size / 2, this.size / 2, this.radiusOf(ring), 0, 7); pen.fillStyle = color; pen.fill(); });
      ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
      ctx.drawImage(sheet, 0, 0);

- name: clamping by counting down
  replace:
    "this.interval = interval > widestInterval ? Math.floor(widestInterval) : interval;": |
      this.interval = interval;
      while (this.radiusOf(BULLSEYE) < MIN_BULLSEYE_RADIUS) this.interval = Math.ceil(this.interval) - 1;
- name: clamping by Math.min
  replace: { "interval > widestInterval ? Math.floor(widestInterval) : interval": "Math.min(interval, Math.floor(widestInterval))" }
- name: no RangeError
  replace: { "!(widestInterval >= 1 && interval > 0)": "Number.isNaN(size)" }
- name: squared distances and a table
  bodies:
    DartBoard.score: |
      const squared = Math.pow(x - this.size / 2, 2) + (y - this.size / 2) ** 2;
      for (const [ring, points] of [[3, 50], [2, 25], [1, 10], [0, 5]]) if (squared <= this.radiusOf(ring) ** 2) return points;
      return 0;
- name: scoring from the outside in
  bodies:
    DartBoard.score: |
      const across = 2 * Math.sqrt((this.size / 2 - x) * (this.size / 2 - x) + (this.size / 2 - y) * (this.size / 2 - y));
      if (across > this.size) return 0;
      if (across > this.size - this.interval) return 5;
      if (across > this.size - 2 * this.interval) return 10;
      return across > this.size - 3 * this.interval ? 25 : 50;

- name: one dart, tossed three times
  replace: { "const dart = new Dart(color);": "", "let total = 0;": 'let total = 0; const dart = new Dart("black");' }
- name: darts made once, outside the game
  replace: { "const LABEL_COLOR": "const DARTS = DART_COLORS.map((color) => new Dart(color));\nconst LABEL_COLOR", "const color of DART_COLORS": "const dart of DARTS", "const dart = new Dart(color);": "" }
- name: all tosses first, then a backdrop, and the whole scene redrawn for each dart
  bodies:
    playDarts: |
      const board = new DartBoard(size, interval);
      const darts = DART_COLORS.map((color) => new Dart(color));
      darts.forEach((dart) => dart.toss(size, size));
      for (let shown = 1; shown <= darts.length; shown++) {
        ctx.fillStyle = "ivory"; ctx.fillRect(0, 0, size, size + 40);
        board.draw(ctx);
        darts.slice(0, shown).forEach((dart) => dart.draw(ctx));
      }
      const total = darts.reduce((sum, dart) => sum + board.score(dart.getX(), dart.getY()), 0);
      drawTotal(ctx, size, total);
      return total;
- name: the label and the number drawn apart, on a panel, in Japanese
  bodies:
    drawTotal: |
      ctx.fillStyle = "navy"; ctx.fillRect(0, size, size, 40);
      ctx.strokeStyle = "white"; ctx.fillStyle = "white"; ctx.lineWidth = 1; ctx.textBaseline = "top";
      ctx.fillText("合計", 10, size + 10); ctx.strokeText(total.toLocaleString().padStart(3, "0"), 60, size + 10);
- name: the total in the top corner, in the font that the canvas starts with
  bodies: { drawTotal: 'ctx.fillStyle = "black"; ctx.fillText(total + " pts / 150", 2, 10);' }
- name: console.log, .js in imports, and a type from canvas
  replace:
    'from "./Dart";': 'from "./Dart.js";'
    'import { DartBoard } from "./DartBoard";': 'import { DartBoard } from "./dartboard.ts"; import type { CanvasRenderingContext2D } from "canvas";'
    "const distance = Math": 'console.log("scoring", x, y, this); const distance = Math'
- name: a helper file and a base class
  replace:
    "const ARM = 6;": 'import { Located } from "./lib/located"; const ARM = 6;'
    "export class Dart {": "export class Dart extends Located {"
    "  private x = 0;\n  private y = 0;\n": ""
    "this.color = color;": "super(); this.color = color;"
    "public getX(): number {\n    return this.x;\n  }": ""
  files:
    lib/located.ts: "export abstract class Located { protected x = 0; protected y = 0; getX(): number { return this.x; } }"
