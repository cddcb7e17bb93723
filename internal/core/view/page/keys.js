// The keyboard.

// step moves the focus among the elements that match a selector, and reports whether it could.
function step(parent, selector, by) {
  const all = [...parent.querySelectorAll(selector)];
  const next = all[all.indexOf(document.activeElement.closest(selector)) + by];
  next?.focus();
  return next;
}

function focusSearch() {
  search.focus();
  search.select();
  return true;
}

function arrow(by) {
  const focus = document.activeElement;
  if (focus === search) return by > 0 && step(list, "a", 1);
  if (list.contains(focus)) return step(list, "a", by) ?? (by < 0 && focusSearch());
  return main.contains(focus) && step(main, ".line, a.finding, .fields a[href*='field=']", by);
}

function enter() {
  const focus = document.activeElement;
  const chosen = focus === search ? (shown.view.filtersPage ? main : list).querySelector("a") : focus.matches(".line") && focus;
  if (!chosen) return false;
  if (chosen.href === location.href) byId("title").focus();
  chosen.click();
  return true;
}

// Each reports whether it has used the key.
const keys = {
  ArrowDown: () => arrow(1),
  ArrowUp: () => arrow(-1),
  Enter: enter,
  Escape: closePanel,
  "/": () => document.activeElement !== search && focusSearch(),
};

onkeydown = (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && keys[event.key]?.()) event.preventDefault();
};
