// Draws the sections, and handles addresses, keys and printing.

startFamilies();
startBudget();
startTables();
startFindings();

function followAddress() {
  const table = tableNamed.get(new URLSearchParams(location.hash.slice(1)).get("table"));
  if (table) openTable(table);
  if (location.hash === "#not-local") byId("not-local").open = true;
}

followAddress();
addEventListener("hashchange", followAddress);
// A link to the address that the page already has raises no hashchange.
addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") === location.hash) followAddress();
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
  event.preventDefault();
  byId("table-search").focus();
  byId("table-search").select();
});

// Paper cannot be clicked, so the first screen prints with its causes and fixes open.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("#overview details:not([open])");
  const setOpen = (open) => closed.forEach((details) => (details.open = open));
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
