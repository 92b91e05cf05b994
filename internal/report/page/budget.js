// Charts each table's directories, files and file size against the policy's limits.

const megabyte = 2 ** 20;

const isBudgetFinding = (finding) => finding.group.rule === "file-budget";

// The counts bind a table of unknown size, and the least file size one whose size is known. A table with no
// partitions may have no way to make fewer files, so there the planner's finding decides.
const measures = [
  {
    title: "Directories", limit: budget.directories, limitText: `at most ${number(budget.directories)}`,
    value: (table) => table.directories,
    before: (table) => table.sourcePartitions > table.directories && table.sourcePartitions,
    binds: (table) => !table.bytes,
    breaks: (value) => value > budget.directories,
  },
  {
    title: "Estimated files", limit: budget.files, limitText: `at most ${number(budget.files)}`,
    value: (table) => table.files,
    binds: (table) => !table.bytes,
    breaks: (value) => value > budget.files,
  },
  {
    title: "Size of a file", limit: budget.minFileBytes / megabyte, limitText: `at least ${budget.minFileSize}`,
    value: (table) => table.bytes / table.files / megabyte,
    text: (table) => table.fileSize ?? "unknown",
    binds: (table) => table.bytes > 0 && (table.directories > 1 || table.findings.some(isBudgetFinding)),
    breaks: (value) => value < budget.minFileBytes / megabyte,
  },
];

const isOver = (measure, table) => measure.binds(table) && measure.breaks(measure.value(table));
const isOverBudget = (table) => measures.some((measure) => isOver(measure, table));

function drawMeasure(measure, largest, table) {
  const mark = (kind, property, value) => {
    const node = html("div", { class: kind });
    node.style[property] = `${100 * Math.min(Math.log1p(value) / Math.log1p(largest), 1)}%`;
    return node;
  };
  const [value, before, over] = [measure.value(table), measure.before?.(table), isOver(measure, table)];
  return html("div", { class: `measure ${over ? "over" : ""}` },
    html("div", { class: "track" },
      before && mark("bar before", "width", before), value && mark("bar", "width", value),
      mark(measure.binds(table) ? "limit" : "limit idle", "left", measure.limit)),
    html("span", {}, measure.text?.(table) ?? number(value), over && " !",
      before && html("span", { class: "note" }, ` of ${number(before)}`)));
}

function startBudget() {
  const charted = measures.filter((measure) => tables.some((table) => measure.value(table) > 0));
  const ranked = tables.toSorted((a, b) => isOverBudget(b) - isOverBudget(a) || b.files - a.files);
  const largest = charted.map((measure) => tables.reduce((most, table) => Math.max(most, measure.value(table)), 4 * measure.limit));
  const drawRow = (table) => html("div", { class: "chart-row" },
    html("span", {}, tableLink(table)), charted.map((measure, i) => drawMeasure(measure, largest[i], table)));
  const files = tables.reduce((total, table) => total + table.files, 0);
  fill(byId("budget-chart"), {}, [
    html("p", {}, html("b", {}, `${count(tables.filter(isOverBudget).length, "table")} over budget. `),
      `${count(files, "file")} in all. `, html("span", { class: "note" }, "A grey bar is Teradata's count of partitions.")),
    html("div", { class: "chart-row head" }, html("span", {}, "Table, worst first"),
      charted.map((measure) => html("span", {}, `${measure.title}: ${measure.limitText}`))),
    paged(ranked, 15, drawRow),
  ]);
}
