const form = document.querySelector("form") as HTMLFormElement;
const input = document.querySelector("input") as HTMLInputElement;
const list = document.querySelector("ul") as HTMLUListElement;
const summary = document.querySelector("p") as HTMLParagraphElement;

function addItem(): void {
  const text = input.value.trim();
  if (text === "") {
    return;
  }
  const item = document.createElement("li");
  item.textContent = text;
  list.append(item);
  input.value = "";
  summary.textContent = `${list.children.length} to buy`;
}

form.addEventListener("submit", (event) => {
  // Without this, the browser would load the page afresh.
  event.preventDefault();
  addItem();
});

export {};
