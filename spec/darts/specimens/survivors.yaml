# Mutants that keep every point, and why each breaks no rule of the handout.

- reason: An empty colour or font is ignored, which leaves another that shows just as well.
  mutants: ["HALO_COLOR =", "RING_COLORS = ==> \"\"", "DART_COLORS = ==> \"\"", "LABEL_COLOR =", "LABEL_FONT ="]
- reason: Students are not graded on a board that cannot exist.
  mutants: ["widestInterval >= 1", "throw new RangeError", "has no room for four rings"]
- reason: A whole interval that fits exactly is its own floor.
  mutants: ["interval > widestInterval ==> >="]
- reason: The total may stand anywhere that it can be read, and here it stands on the board.
  mutants: ["size + LABEL_DROP ==> size - LABEL_DROP"]
