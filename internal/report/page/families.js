// Draws each join family as a tree with one edge for each join, so that no edges or labels cross.

const box = { width: 256, height: 40, rowStep: 48, columnStep: 416, lastColumn: 2 };
const joinsPerPicture = 14;

// Tables belong together if they join locally, or did in Teradata and are too large to broadcast.
const binds = (join) => join.verdict === "local" || (join.ampLocal && !isKept(join));

function membersAround(first) {
  const members = new Set([first]);
  for (const member of members) {
    for (const join of member.joins) if (binds(join)) members.add(otherSide(join, member));
  }
  return members;
}

// Returns the families with their joins, worst first. A join between two lone tables goes with the larger.
function findFamilies() {
  const familyOf = new Map();
  for (const table of tables) {
    if (familyOf.has(table)) continue;
    const family = { members: membersAround(table), joins: [] };
    for (const member of family.members) familyOf.set(member, family);
  }
  const families = new Set();
  for (const join of joins) {
    const { left, right } = join;
    const sides = [...new Set([familyOf.get(left), familyOf.get(right)])];
    const owners = sides.filter((family) => family.members.size > 1);
    const larger = (left.bytes - right.bytes || left.joins.length - right.joins.length) >= 0 ? left : right;
    for (const family of owners.length ? owners : [familyOf.get(larger)]) {
      family.joins.push(join);
      families.add(family);
    }
  }
  return [...families];
}

// Returns the roots of trees that hold each join once. A table met a second time is a leaf.
function growTrees(family, shown) {
  const joinsOf = new Map();
  for (const join of shown) {
    for (const table of [join.left, join.right]) {
      if (!family.members.has(table)) continue;
      if (!joinsOf.has(table)) joinsOf.set(table, []);
      joinsOf.get(table).push(join);
    }
  }
  const waiting = new Set(shown);
  const drawn = new Set();
  const newNode = (table, column, join) => {
    const node = { table, column, join, again: drawn.has(table), children: [] };
    drawn.add(table);
    return node;
  };
  const roots = [];
  for (const [table, own] of [...joinsOf].sort((a, b) => b[1].length - a[1].length)) {
    if (!own.some((join) => waiting.has(join))) continue;
    const queue = [newNode(table, 0)];
    roots.push(queue[0]);
    for (const node of queue) {
      for (const join of joinsOf.get(node.table) ?? []) {
        if (!waiting.delete(join)) continue;
        const child = newNode(otherSide(join, node.table), node.column + 1, join);
        node.children.push(child);
        if (!child.again && child.column < box.lastColumn) queue.push(child);
      }
    }
  }
  return roots;
}

// Gives each leaf a row of its own, and each parent the middle of its children's. Returns every node.
function placeNodes(roots) {
  const nodes = [];
  let row = 0;
  const place = (node) => {
    nodes.push(node);
    node.children.forEach(place);
    node.x = node.column * box.columnStep;
    node.y = node.children.length ? (node.children[0].y + node.children.at(-1).y) / 2 : row++ * box.rowStep;
  };
  roots.forEach(place);
  return nodes;
}

const ruler = document.createElement("canvas").getContext("2d");
const { fontFamily } = getComputedStyle(document.body);

// Drops the middle of text that is too wide for a box, since names tend to differ at their ends.
function fitted(text, fontSize) {
  ruler.font = `${fontSize}px ${fontFamily}`;
  const characters = [...visible(text)];
  const share = (box.width - 20) / ruler.measureText(characters.join("")).width;
  if (share >= 1) return text;
  const half = Math.floor((characters.length * share) / 2) - 1;
  return characters.toSpliced(half, characters.length - 2 * half, "…").join("");
}

function drawNode(node, family) {
  const { table, join, x, y } = node;
  const kind = `node ${family.members.has(table) ? "" : "outside"} ${node.again ? "again" : ""}`;
  const caption = [table.size, join && `on ${join.on}`].filter(Boolean).join(", ");
  return svg("a", { href: tableAddress(table), class: kind },
    svg("title", {}, `${table.name} ${caption}`),
    svg("rect", { x, y, width: box.width, height: box.height, rx: 6 }),
    svg("text", { x: x + 10, y: y + (caption ? 17 : 25) }, fitted(table.name, 13)),
    svg("text", { x: x + 10, y: y + 32 }, fitted(caption, 11)));
}

function drawEdge(parent, child) {
  const [x, from, to] = [parent.x + box.width, parent.y + box.height / 2, child.y + box.height / 2];
  const { verdict, reason } = child.join;
  return svg("g", { class: `edge ${verdict}` },
    svg("title", {}, reason),
    svg("path", { d: `M${x} ${from} C${x + 36} ${from} ${x + 26} ${to} ${x + 62} ${to} H${child.x}` }),
    svg("rect", { x: x + 70, y: to - 10, width: 78, height: 20, rx: 10 }),
    svg("text", { x: x + 109, y: to + 4 }, verdict));
}

function drawPicture(family, shown) {
  const nodes = placeNodes(growTrees(family, shown));
  const width = nodes.reduce((most, node) => Math.max(most, node.x), 0) + box.width + 4;
  const height = nodes.reduce((most, node) => Math.max(most, node.y), 0) + box.height + 4;
  return svg("svg", { class: "picture", width, height, viewBox: `-2 -2 ${width} ${height}` },
    nodes.map((node) => [node.children.map((child) => drawEdge(node, child)), drawNode(node, family)]));
}

// The joins that matter most are drawn first, and a button doubles them.
function drawGrowingPicture(family, wanted) {
  const holder = html("div", {});
  const show = (limit) => {
    holder.replaceChildren(drawPicture(family, wanted.slice(0, limit)));
    if (limit >= wanted.length) return;
    const button = html("button", { type: "button" }, "Show more");
    button.addEventListener("click", () => {
      show(2 * limit);
      (holder.querySelector("button") ?? holder.querySelector("a")).focus({ preventScroll: true });
    });
    const progress = `Showing ${number(limit)} of ${count(wanted.length, "join")}, worst first`;
    holder.append(html("div", { class: "more" }, button, html("span", { class: "note" }, progress)));
  };
  show(joinsPerPicture);
  return holder;
}

function drawFamily({ family, wanted }) {
  const members = [...family.members];
  const largest = members.reduce((a, b) => (b.bytes > a.bytes ? b : a));
  const shared = largest.buckets && members.every((member) => member.buckets === largest.buckets);
  const verdicts = ["local", "broadcast", "shuffle", "unknown"].map((verdict) => {
    const total = family.joins.filter((join) => join.verdict === verdict).length;
    return total && html("li", { class: verdict }, html("b", {}, number(total)), " " + verdict);
  });
  return html("article", { class: "card family" },
    html("div", {},
      html("h3", {}, largest.key ?? largest.name),
      note(count(members.length, "table"), shared && `, ${count(largest.buckets, "bucket")}`),
      html("ul", { class: "legend" }, verdicts)),
    drawGrowingPicture(family, wanted));
}

function startFamilies() {
  const families = findFamilies();
  const search = byId("family-search");
  const show = () => {
    const matches = matcher(search.value);
    const found = families
      .map((family) => ({ family, wanted: family.joins.filter((join) => matches(join.left.name) || matches(join.right.name)) }))
      .filter(({ wanted }) => wanted.length);
    byId("family-list").replaceChildren(found.length ? paged(found, 6, drawFamily) : note("No joins found."));
  };
  search.addEventListener("input", show);
  show();
}
