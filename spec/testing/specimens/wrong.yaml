# The planted bugs. Students read each one's fault, and the lesson meets them in this order.
- name: a child pays 5
  fault: children pay the wrong price
  replace: { "CHILD_PRICE = 6": "CHILD_PRICE = 5" }

- name: a senior pays as an adult
  fault: seniors pay the wrong price
  replace: { "SENIOR_PRICE = 8": "SENIOR_PRICE = 12" }

- name: a baby pays as a child
  fault: babies pay the wrong price
  replace: { "return 0;": "return CHILD_PRICE;" }

- name: a child of 3 is free
  fault: the free tickets end at the wrong age
  replace: { "age < FIRST_CHILD_AGE": "age <= FIRST_CHILD_AGE" }

- name: a child of 15 pays as an adult
  fault: the adult price begins at the wrong age
  replace: { "FIRST_ADULT_AGE = 16": "FIRST_ADULT_AGE = 15" }

- name: a senior of 65 pays as an adult
  fault: the senior price begins at the wrong age
  replace: { "age < FIRST_SENIOR_AGE": "age <= FIRST_SENIOR_AGE" }

- name: a negative age is free
  fault: an impossible age gets a ticket
  replace: { "age < 0": "false" }

- name: only the last ticket is paid
  fault: a party's tickets are added up wrongly
  replace: { "total += ": "total = " }

- name: five visitors pay in full
  fault: the half price begins at the wrong size of party
  replace: { "ages.length >= SMALLEST_GROUP": "ages.length > SMALLEST_GROUP" }

- name: six visitors pay in full
  fault: some large parties do not get the half price
  replace: { "ages.length >= SMALLEST_GROUP": "ages.length === SMALLEST_GROUP" }

# Sample answers, whose tests fall short.
- name: no test of an error
  replace: { "expect(() => ticketPrice(-1)).toThrow();": "expect(ticketPrice(1)).toBe(0);" }
  steps: [your-tests]
  says: Your tests miss
  costs: [10, 10]

- name: a test that expects the wrong price
  replace: { "expect(ticketPrice(65)).toBe(8);": "expect(ticketPrice(65)).toBe(12);" }
  steps: [your-tests]
  says: Your test "a senior pays 8" fails on right code
  hints: [Work out from the handout]
  costs: [10, 10]
