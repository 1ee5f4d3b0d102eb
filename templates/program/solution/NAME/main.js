const readline = require("node:readline/promises");

function isPrice(answer) {
  return answer.trim() !== "" && Number(answer) >= 0;
}

async function main() {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });

  let items = 0;
  let total = 0;
  let answer = await terminal.question("Price: ");
  while (answer !== "done") {
    if (isPrice(answer)) {
      items += 1;
      total += Number(answer);
    } else {
      console.log("That is not a price.");
    }
    answer = await terminal.question("Price: ");
  }
  console.log(`Items: ${items}`);
  console.log(`Total: ${total.toFixed(2)}`);

  terminal.close();
}

main();
