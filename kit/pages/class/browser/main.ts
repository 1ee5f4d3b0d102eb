// Sorting and searching for the dashboard. The page is whole without it.
import { holdsEveryWord } from "../../../lms/people";

const roster = document.querySelector("#roster table") as HTMLTableElement;
const search = document.querySelector("input[type=search]") as HTMLInputElement;
const headers = [...roster.querySelectorAll("th")];

function filter(): void {
  for (const item of document.querySelectorAll<HTMLElement>("[data-search]"))
    item.hidden = !holdsEveryWord(item.dataset.search ?? "", search.value);
  (document.querySelector("#found") as HTMLElement).textContent =
    `${roster.querySelectorAll("tbody tr:not([hidden])").length} shown`;
}

search.addEventListener("input", filter);
// Going back, a browser puts the text in the box again, and tells nobody.
addEventListener("pageshow", () => setTimeout(() => search.value && filter()));

headers.forEach((header, column) =>
  header.querySelector("button")?.addEventListener("click", () => {
    const sign = header.ariaSort === "ascending" ? -1 : 1;
    for (const other of headers) other.ariaSort = null;
    header.ariaSort = sign > 0 ? "ascending" : "descending";
    const textOf = (row: HTMLTableRowElement): string => {
      const text = row.cells[column].textContent;
      return header.className === "number" && Number.isNaN(Number(text)) ? "" : text;
    };
    const compare = (first: string, second: string): number =>
      header.className === "number"
        ? Number(first) - Number(second)
        : first.localeCompare(second, undefined, { numeric: true });
    // No score is not a low score, so it goes last either way.
    roster.tBodies[0].append(
      ...[...roster.tBodies[0].rows].sort(
        (a, b) =>
          Number(textOf(a) === "") - Number(textOf(b) === "") ||
          sign * compare(textOf(a), textOf(b)),
      ),
    );
  }),
);
