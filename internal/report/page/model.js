// Reads the data that html_data.go writes, and links tables to their joins and findings.

const { budget, tables, joins, groups, phrases } = JSON.parse(byId("data").textContent);
const tableNamed = new Map(tables.map((table) => [table.name, table]));

const isKept = (join) => join.verdict === "local" || join.verdict === "broadcast";
const otherSide = (join, table) => (join.left === table ? join.right : join.left);

tables.forEach((table, index) => Object.assign(table, { index, bytes: table.bytes ?? 0, joins: [], findings: [] }));

for (const join of joins) {
  for (const field of ["on", "known", "reason", "cure", "stakes"]) join[field] = phrases[join[field]];
  join.left = tables[join.left];
  join.right = tables[join.right];
  for (const table of new Set([join.left, join.right])) table.joins.push(join);
}

for (const group of groups) {
  for (const finding of group.findings) {
    Object.assign(finding, { group, fix: phrases[finding.fix], table: tableNamed.get(finding.table) });
    finding.table?.findings.push(finding);
  }
}

let detailLines;

function detailOf(table) {
  detailLines ??= byId("details").textContent.split("\n");
  const detail = JSON.parse(detailLines[table.index]);
  return { ...detail, decisions: detail.decisions.map((decision) => decision.map((phrase) => phrases[phrase])) };
}
