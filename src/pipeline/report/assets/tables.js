// Sorts a table by a column, and opens the folded tables for printing.

const FEWEST_ROWS_TO_SORT = 4;

function sortKey(cell) {
  const text = cell.textContent.trim(), number = text.match(/^[-+]?\d[\d,]*(\.\d+)?(e[-+]?\d+)?(?=$|[\s%])/);
  return number ? Number(number[0].replaceAll(",", "")) : text;
}

// Numbers come before words in either direction, so that "undefined" never heads a column.
function compare(first, second, direction) {
  if (typeof first !== typeof second) return typeof first === "number" ? -1 : 1;
  return direction * (typeof first === "number" ? first - second : first.localeCompare(second));
}

for (const table of document.querySelectorAll("table")) {
  const body = table.tBodies[0], headers = [...table.tHead.rows[0].cells];
  if (body.rows.length < FEWEST_ROWS_TO_SORT) continue;
  headers.forEach((header, column) => {
    const button = Object.assign(document.createElement("button"), {type: "button", textContent: header.textContent});
    header.replaceChildren(button);
    button.onclick = () => {
      const direction = header.ariaSort === "ascending" ? -1 : 1;
      for (const other of headers) other.removeAttribute("aria-sort");
      header.ariaSort = direction > 0 ? "ascending" : "descending";
      body.append(...[...body.rows].sort((a, b) => compare(sortKey(a.cells[column]), sortKey(b.cells[column]), direction)));
    };
  });
}

// What stands behind a content warning is printed only if the reader opened it.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("main details:not([open], .offensive)")];
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});
