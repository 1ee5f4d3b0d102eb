const readline = require("node:readline/promises");

async function main() {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });

  // TODO: ask for prices until the answer is "done", and then print the bill.
  const answer = await terminal.question("Price: ");
  console.log(`You typed ${answer}.`);

  terminal.close();
}

main();
