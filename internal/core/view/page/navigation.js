// Draws what the address names, and keeps the reader's place in each entry of the history.

const main = byId("main");
const views = { functions: functionsView, findings: findingsView, structs: structsView };
const program = document.title;
const bookmarks = new Map(); // by entry of the history
const shown = {};

function markTarget(target) {
  main.querySelector(".target")?.classList.remove("target");
  target?.classList.add("target");
}

// A bookmark goes by the first element in sight, since the heights of those out of sight are only estimated.
function bookmark() {
  const top = main.getBoundingClientRect().top;
  const inSight = (e) => e.getBoundingClientRect().bottom > top;
  const first = [...([...main.querySelectorAll(".chunk")].find(inSight) ?? main).querySelectorAll("[id]:not(h2)")].find(inSight);
  return { id: first?.id, top: first?.getBoundingClientRect().top, focus: document.activeElement.closest("[id]")?.id };
}

function returnTo({ id, top, focus }) {
  byId(id)?.scrollIntoView();
  main.scrollTop += (byId(id)?.getBoundingClientRect().top ?? top) - top;
  (byId(focus) ?? byId("title"))?.focus({ preventScroll: true });
}

function draw(typed) {
  const address = currentAddress();
  const view = views[address.view];
  const subject = view.subject(address);
  // Within one view the search stays, so that its results can be opened one after another.
  const filter = typed ?? address.filter ?? (view === shown.view && !view.filtersPage ? shown.filter : "");
  const before = { ...shown };
  Object.assign(shown, { view, subject, filter });
  if (view !== before.view || filter !== before.filter) view.fillList(filter);
  if (view !== before.view || subject !== before.subject || !subject || view.filtersPage) {
    hidePanel();
    main.replaceChildren(...[view.draw(subject, address)].flat(Infinity));
    main.scrollTop = 0;
  }
  if (search.value !== filter) search.value = filter;
  document.title = `${view.title(subject)} · ${program}`;
  for (const name of VIEWS) byId("tab-" + name).ariaCurrent = name === address.view ? "page" : null;
  markEntry(subject ? view.entryOf(subject) : { view: address.view });
  markTarget(view.select?.(address));
}

function arrive() {
  if (shown.entry) bookmarks.set(shown.entry, bookmark());
  if (!history.state) history.replaceState(crypto.getRandomValues(new Uint32Array(2)).join(), "");
  shown.entry = history.state;
  draw();
  const subject = shown.view === functionsView && shown.subject;
  if (subject) amendAddress(functionAddress(subject)); // "#functions" alone means another function later
  if (bookmarks.has(shown.entry)) return returnTo(bookmarks.get(shown.entry));
  const target = main.querySelector(".target");
  target?.scrollIntoView({ block: "center" });
  (panel.querySelector("[aria-current] a") ?? (panel.hidden ? target ?? byId("title") : panel))?.focus({ preventScroll: true });
}

search.oninput = () => {
  amendAddress({ filter: search.value });
  draw(search.value);
};

for (const name of VIEWS) {
  const computed = name === "functions" || !index.quick;
  byId("tab-" + name).lastElementChild.textContent = computed ? index[name].length.toLocaleString("en") : "not computed";
}
onhashchange = arrive;
arrive();
