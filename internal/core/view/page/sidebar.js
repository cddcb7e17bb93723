// The search box, and the list below it.

const [search, list] = ["search", "list"].map(byId);

// matching keeps the items that have every word of the filter. Those that it names exactly come first.
function matching(items, filter, namesOf, othersOf = () => []) {
  const wanted = filter.trim();
  const lower = wanted.toLowerCase();
  const words = lower.split(/\s+/);
  const tests = [(name) => name === wanted, (name) => name.toLowerCase() === lower, (name) => name.split("(")[0] === wanted, (name) => name.toLowerCase().startsWith(lower)];
  const rank = (item) => (tests.findIndex((test) => namesOf(item).some(test)) + 1 || tests.length + 1);
  const found = items.filter((item) => {
    const text = [...namesOf(item), ...othersOf(item)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return wanted ? found.map((item) => [rank(item), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item) : found;
}

function entry(address, name, count) {
  const breakable = name.split(/(?<=_|::)/).map((part) => [part, element("wbr")]);
  return focusable(link(address, element("span", "name", breakable), count ? element("span", "badge", count) : []));
}

function fillList(items, draw) {
  list.replaceChildren(...listOf(items, draw).flat(), ...(items.length ? [] : [notice("None.")]));
  list.scrollTop = 0;
}

// markEntry also makes the entry the list's one stop of Tab; the arrows reach the others.
function markEntry(address) {
  const href = addressOf(address);
  const entries = [...list.querySelectorAll("a")];
  const current = entries.find((a) => a.getAttribute("href") === href);
  for (const a of list.querySelectorAll('[tabindex="0"]')) withProperties(a, { tabIndex: -1, ariaCurrent: null });
  if (entries.length) withProperties(current ?? entries[0], { tabIndex: 0, ariaCurrent: current ? "true" : null });
  current?.scrollIntoView({ block: "nearest" });
}
