// The test file that jest is started on. It is empty of tests: the runner loads an assignment's specs for each hand-in.
export {};
