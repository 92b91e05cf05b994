// Lists findings and joins, for the whole warehouse and under each table.

function drawJoin(join) {
  return html("div", { class: "item" },
    html("p", {}, tag(join.verdict), " ", tableLink(join.left), " + ", tableLink(join.right), ` on ${join.on} `,
      html("span", { class: "note" }, `(${join.known})`)),
    isKept(join) ? note(join.reason) : html("p", {}, html("b", {}, "Cause: "), `${join.reason} ${join.stakes}`),
    join.cure && html("p", {}, html("b", {}, "Cure: "), join.cure));
}

function drawFinding(finding) {
  return html("div", { class: "item" },
    html("p", {}, tag(finding.group.severity), " ", finding.message),
    html("p", {}, html("b", {}, "Fix: "), finding.fix),
    note(html("code", {}, finding.group.rule), " ", finding.table && [tableLink(finding.table), " "], finding.at));
}

function drawGroup(group) {
  const summary = html("summary", {}, tag(group.severity),
    html("span", { class: "grow" }, html("b", {}, group.rule), " ", group.summary), html("b", {}, number(group.findings.length)));
  return lazily(html("details", { class: "line" }, summary),
    () => html("div", { class: "indented" }, note(group.why), paged(group.findings, 20, drawFinding)));
}

function startFindings() {
  fill(byId("finding-list"), {}, [groups.length ? groups.map(drawGroup) : note("No findings.")]);
  lazily(byId("not-local"), () => paged(joins.filter((join) => !isKept(join)), 20, drawJoin));
}
