// Draws the report from the JSON that report.go embeds. Text from the input reaches the page only
// as text nodes, and only one function is in the page at a time.
"use strict";

const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const [main, list, search, reasonPanel] = ["main", "list", "search", "reason"].map(byId);
const LINES_PER_CHUNK = 100;
const MOST_LISTED = 2500;
const structNumbers = new Map(index.structs.map((s, i) => [s.name, i]));
let shown = { tab: "", number: -1 };

function element(tag, className, ...children) {
  const e = document.createElement(tag);
  if (className) e.className = className;
  for (const child of children.flat()) e.append(child);
  return e;
}

function link(hash, ...children) {
  const a = element("a", "", ...children);
  a.href = "#" + hash;
  return a;
}

const plural = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const textOf = (number) => index.strings[number ?? 0];
const linesOf = (number) => JSON.parse(byId("body-" + number).textContent).map(readLine);

function readLine([kind, text, position, location, notes = []]) {
  return { kind: textOf(kind), text, position, location: textOf(location), notes: notes.map(readNote) };
}

function readNote([shape, subject, slot, ...reasons]) {
  const [role, type, actual, cast, rule] = index.shapes[shape].map(textOf);
  return { role, type, actual, cast, rule, subject: textOf(subject), slot, reasons };
}

// Functions.

function highlight(line) {
  const code = element("code", "");
  const opcode = line.kind === "instruction" && /^((?:%(?:"[^"]*"|\S+) = )?(?:(?:must|no)?tail )?)(\w+)/.exec(line.text);
  if (opcode) code.append(opcode[1], element("span", "opcode", opcode[2]));
  line.text.slice(opcode ? opcode[0].length : 0).split(/(@(?:"[^"]*"|[-\w$.]+))/).forEach((part, i) => {
    code.append(i % 2 ? element("span", "symbol", part) : part);
  });
  return code;
}

function noteText(note) {
  if (note.role === "value") return `${note.subject}: ${note.type}`;
  if (note.role === "recovered") return `${note.subject} ~ ${note.type}`;
  return note.cast ? `${note.subject}: ${note.actual} → ${note.type}` : `${note.subject} as ${note.type}`;
}

function drawNote(f, line, note) {
  const button = element("button", `note ${note.cast ? "cast" : note.role}`, noteText(note));
  button.onclick = () => explain(f, line, note, button);
  return button;
}

// drawSwitch returns an entry of the key, which hides or shows the notes of its kind.
function drawSwitch([role, text]) {
  const button = element("button", "note " + role, text);
  button.title = "Hide or show these";
  button.onclick = () => { button.ariaPressed = !main.classList.toggle("without-" + role); };
  button.ariaPressed = !main.classList.contains("without-" + role);
  return button;
}

function drawFinding(finding, ...more) {
  const box = element("div", "finding", element("b", "", finding.check), finding.message, ...more);
  box.dataset.severity = finding.severity;
  return box;
}

function drawFunction(number) {
  const f = index.functions[number];
  if (!f) return main.replaceChildren(element("p", "empty", "The input defines no function."));
  const findings = Map.groupBy(index.findings.filter((x) => x.function === number), (x) => x.line);
  const key = [["value", "value: type"], ["use", "operand as expected type"], ["cast", "cast"], ["recovered", "~ recovered"]];
  const facts = `${f.module} · ${plural(f.instructions, "instruction")} · ${plural(f.casts, "cast")}`;
  main.replaceChildren(element("div", "heading", element("h2", "", f.name),
    element("p", "", element("span", "faint", facts), element("span", "notes", key.map(drawSwitch)))));
  let chunk;
  linesOf(number).forEach((line, i) => {
    if (i % LINES_PER_CHUNK === 0) chunk = main.appendChild(element("div", "chunk"));
    const row = element("div", "line " + line.kind, element("span", "position", line.kind === "instruction" ? line.position : ""),
      highlight(line), element("span", "notes", line.notes.map((note) => drawNote(f, line, note))));
    row.id = "line-" + i;
    row.title = line.location;
    chunk.append(row, ...(findings.get(i) ?? []).map((x) => drawFinding(x, " ", element("span", "faint", x.location))));
  });
  main.scrollTop = 0;
}

// The reason for a type.

function linkStructs(type) {
  return type.split(/(\w+)/).map((part) => (structNumbers.has(part) ? link("structs/" + structNumbers.get(part), part) : part));
}

function drawReason([text, number, lineNumber]) {
  const item = element("li", "", textOf(text));
  if (number !== undefined) {
    const line = linesOf(number)[lineNumber];
    const place = number === shown.number ? "" : index.functions[number].name + ": ";
    item.append(" ", link(`functions/${number}/${lineNumber}`, element("code", "", place + line.text.slice(0, 120))));
  }
  return item;
}

// whyCommand returns the command that prints the whole proof, quoted for a POSIX shell.
function whyCommand(f, line, note) {
  const isInstruction = line.kind === "instruction";
  const entity = isInstruction ? f.instructionPrefix + line.position : f.parameters?.[note.slot];
  if (!entity || note.role === "recovered") return [];
  const name = JSON.stringify(entity);
  const fact = note.role === "use" ? `expected_type(${name}, ${note.slot}, T)` : `value_type(${name}, T)`;
  const quote = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return element("pre", "command", ["irlog", "why", fact, ...index.arguments].map(quote).join(" "));
}

function explain(f, line, note, button) {
  closeReason();
  button.classList.add("chosen");
  const close = element("button", "close", "×");
  close.ariaLabel = "Close";
  close.onclick = closeReason;
  const claim = { value: " has the type ", recovered: " is recovered as ", use: `, operand ${note.slot}, is expected to be ` }[note.role];
  const reasons = element("ul", "", note.reasons.map(drawReason));
  if (note.cast) {
    const who = note.cast === "implicit" ? "which C converts unasked" : "which takes an explicit cast";
    reasons.append(element("li", "", "The value is ", element("code", "", linkStructs(note.actual)), `, ${who}.`));
  }
  const source = index.rules[note.rule];
  reasonPanel.replaceChildren(close, element("h3", "", note.subject, element("span", "faint", claim), linkStructs(note.type)), reasons,
    element("div", "", source ? element("details", "", element("summary", "", "Rule " + note.rule), element("pre", "", source)) : [], whyCommand(f, line, note)));
  reasonPanel.hidden = false;
  button.scrollIntoView({ block: "nearest" });
}

function closeReason() {
  reasonPanel.hidden = true;
  document.querySelector(".chosen")?.classList.remove("chosen");
}

// Lists, which the search box filters.

function matching(items, textsOf) {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = items.map((item, number) => ({ item, number })).filter(({ item }) => {
    const text = textsOf(item).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const rest = found.length > MOST_LISTED ? `${found.length - MOST_LISTED} more; search to narrow` : found.length ? "" : "None.";
  return { found: found.slice(0, MOST_LISTED), rest: element("p", "empty", rest) };
}

const lists = {
  functions() {
    const severalModules = index.functions.some((f) => f.module !== index.functions[0].module);
    const { found, rest } = matching(index.functions, (f) => [f.name, f.symbol, severalModules ? f.module : ""]);
    const counts = Map.groupBy(index.findings, (x) => x.function);
    list.replaceChildren(...found.map(({ item, number }) => {
      const a = link("functions/" + number, element("span", "", item.name), counts.has(number) ? element("span", "badge", counts.get(number).length) : []);
      a.title = `${item.name}\n${item.module}`;
      return a;
    }), rest);
  },
  findings() {
    const nameOf = (x) => index.functions[x.function].name;
    const { found, rest } = matching(index.findings, (x) => [x.check, x.message, x.location, nameOf(x)]);
    list.replaceChildren(...[...Map.groupBy(index.findings, (x) => x.check)].map(([check, all]) => {
      const a = link("findings", element("span", "", check), element("span", "badge", all.length));
      a.onclick = () => { search.value = search.value === check ? "" : check; lists.findings(); };
      return a;
    }));
    main.replaceChildren(...found.map(({ item }) => {
      const place = link(`functions/${item.function}/${item.line}`, `${item.location} in ${nameOf(item)}`);
      const box = drawFinding(item, element("div", "", element("code", "", place)));
      box.classList.add("listed");
      return box;
    }), rest);
  },
  structs() {
    const { found, rest } = matching(index.structs, (s) => [s.name, ...s.fields.map((field) => `${field.type} ${field.name}`)]);
    list.replaceChildren(...found.map(({ item, number }) => Object.assign(link("structs/" + number, element("span", "", item.name)), { title: item.name })));
    main.replaceChildren(...found.map(({ item, number }) => {
      const rows = item.fields.map((field) => element("tr", "", [field.offset, linkStructs(field.type), field.name].map((cell) => element("td", "", cell))));
      const box = element("section", "struct", element("h3", "", item.name, element("span", "faint", "  " + item.summary)), element("table", "", rows));
      box.id = "struct-" + number;
      return box;
    }), rest);
  },
};

// The address holds the state, so that links can be shared and Back works: #functions/3/17.

let lastFunction = index.findings[0]?.function ?? 0;

function markCurrent(parent, hash) {
  parent.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const a = parent.querySelector(`a[href="#${hash}"]`);
  a?.setAttribute("aria-current", "true");
  a?.scrollIntoView({ block: "nearest" });
}

function route() {
  const [, tab = "functions", given, line] = /^#(functions|findings|structs)(?:\/(\d+))?(?:\/(\d+))?$/.exec(location.hash) ?? [];
  const number = given === undefined ? (tab === "functions" ? lastFunction : -1) : Number(given);
  const moved = tab !== shown.tab;
  if (moved || (tab === "structs" && number >= 0 && !byId("struct-" + number))) {
    search.value = tab === "structs" && number >= MOST_LISTED ? index.structs[number]?.name ?? "" : "";
    lists[tab]();
    main.scrollTop = list.scrollTop = 0;
  }
  if (moved || number !== shown.number) {
    closeReason();
    if (tab === "functions") drawFunction((lastFunction = number));
  }
  shown = { tab, number };
  markCurrent(document.querySelector("nav"), tab);
  markCurrent(list, `${tab}/${number}`);
  document.querySelector(".target")?.classList.remove("target");
  const target = byId(tab === "structs" ? "struct-" + number : "line-" + line);
  target?.classList.add("target");
  target?.scrollIntoView({ block: "center" });
}

for (const tab in lists) byId("tab-" + tab).lastElementChild.textContent = index[tab].length.toLocaleString("en");
search.oninput = () => { lists[shown.tab](); markCurrent(list, `${shown.tab}/${shown.number}`); };
search.onkeydown = (event) => { if (event.key === "Enter" && shown.tab !== "findings") list.querySelector("a")?.click(); };
onkeydown = (event) => {
  if (event.key === "Escape") closeReason();
  if (event.key === "/" && event.target !== search) { event.preventDefault(); search.select(); }
};
onhashchange = route;
route();
