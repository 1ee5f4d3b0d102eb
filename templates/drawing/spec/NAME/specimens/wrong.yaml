# Edits of the solution that `verify` grades, to prove that a mistake is caught and gets its hint.
- name: the disc's height for its radius
  replace: { "RADII_PER_HEIGHT = 4": "RADII_PER_HEIGHT = 2" }
  steps: [flag]
  hints: [takes the radius]
