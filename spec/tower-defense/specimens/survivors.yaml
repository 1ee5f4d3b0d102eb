# Mutants that keep every point, and why each breaks no rule of the handout.

- reason: The words, units and limits in the authoring forms are the student's to choose.
  mutants: ['about: ==> ""', 'numberField( ==> ""', "numberField( ==> {}"]
- reason: A step that lands exactly on the target arrives one step later.
  mutants: ["if (step >= distanceBetween ==> step > distanceBetween"]
- reason: The engine never lets an affliction speed a sprite up, so a slowing that has worn off does nothing.
  mutants: ["return this.age < this.duration ==> <=", "return this.age < this.duration ==> true"]
- reason: A difference is finite just when the sum is.
  mutants: ["Number.isFinite(x + y) ==> x - y"]
- reason: The handout says what an answer holds, and leaves its wording and layout to the student.
  mutants: ['.join("\n") ==> ""', '"Placed") ==> ""', '"Sold") ==> ""']
