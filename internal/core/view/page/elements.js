// Makes elements. Text from the input reaches the page only as text nodes.

const MOST_LISTED = 2500;

function element(tag, className, ...children) {
  const e = document.createElement(tag);
  if (className) e.className = className;
  for (const child of children.flat(Infinity)) e.append(child);
  return e;
}

const withProperties = Object.assign;
const link = (address, ...children) => withProperties(element("a", "", children), { href: addressOf(address) });
const faint = (...children) => element("span", "faint", children);
const code = (...children) => element("code", "", children);
const plural = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const notice = (text) => element("p", "empty", text);

// focusable lets the keyboard's focus be put on an element, without making it a stop of Tab.
const focusable = (e, id) => withProperties(e, { tabIndex: -1 }, id && { id });

function heading(title, ...details) {
  return element("div", "heading", focusable(element("h2", "", title), "title"), element("div", "details", details));
}

// listOf draws at most MOST_LISTED items, and says how many it left out.
function listOf(items, draw) {
  const rest = items.length - MOST_LISTED;
  return [items.slice(0, MOST_LISTED).map(draw), rest > 0 ? notice(`${rest.toLocaleString("en")} more are not listed.`) : []];
}

const bullets = (items, draw) => element("ul", "", listOf(items, (item) => element("li", "", draw(item))));

const drawType = (type) => code(type.struct ? link(structAddress(type.struct), type.text) : type.text);

// drawMessage fills the gaps in a sentence, each from three numbers: a text, and where it leads.
function drawMessage([sentence, ...gaps]) {
  return textOf(sentence).split("\0").map((words, i) => {
    if (i === 0) return words;
    const [text, f, target] = gaps.slice(3 * i - 3);
    const owner = index.functions[f];
    const elsewhere = owner && owner !== shown.subject && owner.name !== textOf(text);
    if (owner) return [code(link(placeAddress([f, target]), textOf(text))), elsewhere ? " in " + owner.name : "", words];
    return [drawType({ text: textOf(text), struct: index.structs[target] }), words];
  });
}

// drawPlace shows an instruction away from its function.
function drawPlace(place) {
  const f = index.functions[place[0]];
  const line = bodyOf(f).lines[place[1]];
  return [link(placeAddress(place), f.name), " ", faint(line.location), " ", code(line.text.slice(0, 160))];
}

// disclosure draws its content when it is first opened.
function disclosure(summary, draw) {
  const details = element("details", "", element("summary", "", summary));
  details.addEventListener("toggle", () => details.append(element("div", "", draw())), { once: true });
  return details;
}
