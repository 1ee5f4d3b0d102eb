const form = document.querySelector("form") as HTMLFormElement;
const input = document.querySelector("input") as HTMLInputElement;
const list = document.querySelector("ul") as HTMLUListElement;
const summary = document.querySelector("p") as HTMLParagraphElement;

function addItem(): void {
  // TODO: add what was typed to the list, empty the box, and say how many items there are.
  throw new Error("Not started: addItem");
}

form.addEventListener("submit", (event) => {
  // Without this, the browser would load the page afresh.
  event.preventDefault();
  addItem();
});

export {};
