# Mutants that keep every point, and why each breaks no rule of the handout.

- reason: An empty answer is then refused by the next test, with another sentence.
  mutants: ['answer === ""']
- reason: A step does nothing once the game is over, so further rounds change nothing.
  mutants: ["while (this.progress ==> true"]
- reason: An empty colour or font is ignored, which leaves another that still differs from what lies behind it.
  mutants: [': "# ==> ""', "ctx.font ="]
- reason: The handout leaves the shape of a cell and the place of the figures to the student.
  mutants: ["this.cellSize - 1, ==> + 1", "rounding * this.cellSize, ==> rounding /", "STRIP_HEIGHT / 2 ==> this.fieldSize -"]
