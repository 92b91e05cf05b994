// The searchable list of tables. Each opens to its DDL on both sides, with the reason for each decision.

const countOf = (table, severity) => table.findings.filter((finding) => finding.group.severity === severity).length;
const shufflesOf = (table) => table.joins.filter((join) => join.verdict === "shuffle").length;

const tableFilters = {
  "All tables": () => true,
  "With errors or warnings": (table) => countOf(table, "error") + countOf(table, "warning") > 0,
  "With a join that shuffles": (table) => shufflesOf(table) > 0,
  "That need updates": (table) => table.changes,
};

const tableOrders = {
  "By name": (a, b) => a.index - b.index,
  "Largest first": (a, b) => b.bytes - a.bytes,
  "Most files first": (a, b) => b.files - a.files,
};

const designClause = /\b((?:UNIQUE |NO )?PRIMARY (?:AMP |TIME )?INDEX|PARTITION(?:ED)? BY|CLUSTER(?:ED)? BY|INTO \d+ BUCKETS)\b/i;

function drawDDL(title, caption, text) {
  const parts = text.trim().replace(/\r\n?/g, "\n").split(designClause).map((part, i) => (i % 2 ? html("mark", {}, part) : part));
  return html("div", {}, html("h3", {}, title, " ", html("span", { class: "note" }, caption)), html("pre", {}, parts));
}

function drawTableDetail(table) {
  const detail = detailOf(table);
  const section = (title, items, draw) => items.length > 0 && [html("h3", {}, title), draw(items)];
  const decisionRow = (decision) => html("tr", {}, decision.map((text) => html("td", {}, text)));
  return html("div", { class: "table-detail" },
    html("div", { class: "side-by-side" }, drawDDL("Teradata", detail.at, detail.teradata), drawDDL("Spark", "", detail.spark)),
    section("Decisions, and why", detail.decisions, (all) => html("table", {}, all.map(decisionRow))),
    section("Add to a query so that it skips directories", detail.pruning, (all) => html("pre", {}, all.join("\n"))),
    section("Findings", table.findings, (all) => paged(all, 10, drawFinding)),
    section("Joins", table.joins, (all) => paged(all, 10, drawJoin)));
}

function drawTable(table) {
  const counts = { error: countOf(table, "error"), warning: countOf(table, "warning"), shuffle: shufflesOf(table) };
  const summary = html("summary", { class: "table-row" },
    html("b", {}, table.name),
    html("span", { class: table.size ? "" : "note" }, table.size ?? "unknown"),
    html("span", { class: table.key ? "" : "note" }, table.key ?? table.whyNoKey),
    html("span", {}, table.buckets && number(table.buckets)),
    html("span", {}, table.partitions && `${table.partitions} (${number(table.directories)})`),
    html("span", {}, Object.entries(counts).map(([kind, n]) => n && tag(kind, count(n, kind))),
      table.changes && tag("info", table.changes)));
  return lazily(html("details", { class: "line" }, summary), () => drawTableDetail(table));
}

function showTables(found) {
  byId("table-count").textContent = `${number(found.length)} of ${count(tables.length, "table")}`;
  byId("table-list").replaceChildren(found.length ? paged(found, 30, drawTable) : note("No table matches."));
}

function searchTables() {
  const matches = matcher(byId("table-search").value);
  const found = tables.filter((table) => matches(`${table.name} ${table.key ?? ""} ${table.partitions ?? ""}`));
  showTables(found.filter(tableFilters[byId("table-filter").value]).sort(tableOrders[byId("table-order").value]));
}

function openTable(table) {
  byId("table-search").value = table.name;
  byId("table-filter").selectedIndex = 0;
  showTables([table]);
  const details = byId("table-list").querySelector("details");
  details.open = true;
  details.querySelector("summary").focus({ preventScroll: true });
  // By the next frame the table is drawn, and the page is long enough to bring it to the top.
  requestAnimationFrame(() => byId("tables").scrollIntoView());
}

function startTables() {
  fill(byId("table-filter"), {}, Object.keys(tableFilters).map((name) => html("option", {}, name)));
  fill(byId("table-order"), {}, Object.keys(tableOrders).map((name) => html("option", {}, name)));
  for (const id of ["table-search", "table-filter", "table-order"]) byId(id).addEventListener("input", searchTables);
  searchTables();
}
