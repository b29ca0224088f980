// Sorts and filters the tables, links the files that sentences name, and lays the page out for printing.

const FEWEST_ROWS_TO_SORT = 4, PAPER_WIDTH = 700;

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

for (const table of document.querySelectorAll("table[data-filter]")) {
  const column = Number(table.dataset.filter), rows = [...table.tBodies[0].rows];
  const namesIn = row => row.cells[column].textContent.split(",").map(name => name.trim()).filter(Boolean);
  const label = Object.assign(document.createElement("label"), {className: "filter"});
  label.textContent = `Filter by ${table.tHead.rows[0].cells[column].textContent}: `;
  const select = add(label, "select", {autocomplete: "off"});
  select.append(new Option("(no filter)", ""), ...[...new Set(rows.flatMap(namesIn))].sort().map(name => new Option(name, name)));
  select.onchange = () => rows.forEach(row => row.hidden = select.value !== "" && !namesIn(row).includes(select.value));
  table.parentElement.before(label);
}

// A line must not end inside an option or an interval. A file beside the page becomes a link where a sentence names it.
const PIECES = /((?<![\w-])--\w[\w-]*|\[[-+\d.%]+, [-+\d.%]+\][).,]*|(?<=see )\w+\.csv)/;
const links = new Map([...document.querySelectorAll("a[href^='./']")].map(link => [link.textContent, link]));
for (const element of document.querySelectorAll("main :is(p, li, pre):not(:has(*))")) {
  const whole = text => links.get(text)?.cloneNode(true) ?? Object.assign(document.createElement("span"), {className: "whole", textContent: text});
  element.replaceChildren(...element.textContent.split(PIECES).map((text, index) => index % 2 ? whole(text) : text));
}

// A browser scrolls a focused heading only to the edge, where the fixed column would cover it.
addEventListener("focusin", ({target}) => {
  const cell = target.closest?.("th"), fixed = cell && [...cell.parentElement.cells].find(one => getComputedStyle(one).left === "0px");
  if (!fixed || fixed.cellIndex >= cell.cellIndex) return;
  cell.closest(".scroll").scrollLeft -= Math.max(0, fixed.getBoundingClientRect().right - cell.getBoundingClientRect().left);
});

// No figure may break or shrink, so a table wider than the paper is cut into parts that repeat the rows' names.
// The headings are plain text again, because a browser repeats no button on a later page.
function addPaperCopies(table) {
  const paper = Object.assign(document.createElement("div"), {className: "paper"}), copy = table.cloneNode(true);
  copy.className = "";
  for (const header of copy.tHead.rows[0].cells) header.textContent = header.textContent;
  table.parentElement.after(paper);
  paper.append(copy);
  copy.style.width = "min-content";
  const widths = [...copy.tHead.rows[0].cells].map(cell => cell.offsetWidth), rows = [...copy.tBodies[0].rows];
  copy.style.width = "";
  const widthOf = columns => columns.reduce((sum, column) => sum + widths[column], 0), names = [0];
  const distinct = () => new Set(rows.map(row => names.map(column => row.cells[column].textContent).join("\t"))).size === rows.length;
  while (!distinct() && widthOf([...names, names.length]) < PAPER_WIDTH / 2) names.push(names.length);
  const parts = [[...names]];
  for (let column = names.length; column < widths.length; column++) {
    if (parts.at(-1).length > names.length && widthOf([...parts.at(-1), column]) > PAPER_WIDTH) parts.push([...names]);
    parts.at(-1).push(column);
  }
  paper.replaceChildren(...parts.map(columns => {
    const part = copy.cloneNode(true);
    for (const row of part.rows) row.replaceChildren(...columns.map(column => row.cells[column]));
    return part;
  }));
}

// What stands behind a content warning is printed only if the reader opened it.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("main details:not([open], .offensive)")];
  for (const details of openedForPrint) details.open = true;
  document.querySelectorAll(".scroll:not(:has(+ .paper)) table").forEach(addPaperCopies);
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
  for (const paper of document.querySelectorAll(".paper")) paper.remove();
});
