// The view of one function: its lines, with their source, types, casts and findings.

const LINES_PER_CHUNK = 100;
const KEY = [["value", "value: type"], ["use", "operand as type"], ["cast", "cast"], ["source", "source"]];
const severalModules = index.functions.some((f) => f.module !== index.functions[0].module);
let lastFunction = index.functions[index.findings[0]?.place[0] ?? 0];

function highlight(line) {
  const opcode = line.kind === "instruction" && /^((?:%(?:"[^"]*"|\S+) = )?(?:(?:must|no)?tail )?)(\w+)/.exec(line.text);
  const unlinked = new Set(line.callees);
  const parts = line.text.slice(opcode ? opcode[0].length : 0).split(/(@(?:"[^"]*"|[-\w$.]+))/).map((part, i) => {
    if (i % 2 === 0) return part;
    const callee = line.callees.find((f) => f.symbol === part.slice(1).replaceAll('"', ""));
    return unlinked.delete(callee) ? link(functionAddress(callee), part) : element("span", "symbol", part);
  });
  // The text does not name what a call reaches through a pointer or an alias.
  const reached = [...unlinked].map((f, i) => [faint(i ? ", " : "  calls "), link(functionAddress(f), f.name)]);
  return code(opcode ? [opcode[1], element("span", "opcode", opcode[2])] : [], parts, reached);
}

function noteText(note) {
  if (note.role === "value") return `${note.subject}: ${note.type.text}`;
  return note.cast ? `${note.subject}: ${note.actual.text} → ${note.type.text}` : `${note.subject} as ${note.type.text}`;
}

// opener returns a button that opens the panel, or closes it again.
function opener(button, id, parameters) {
  return withProperties(button, {
    id, ariaExpanded: "false",
    onclick(event) {
      event.stopPropagation();
      if (button.ariaExpanded === "true") return closePanel();
      selectLine(parameters);
      button.scrollIntoView({ block: "nearest" });
      panel.focus();
    },
  });
}

function selectLine(parameters) {
  amendAddress({ ...functionAddress(lastFunction), note: undefined, finding: undefined, ...parameters });
  markTarget(functionsView.select(currentAddress()));
}

function drawLine(line, findings) {
  const notes = line.notes.map((note, i) =>
    opener(element("button", `note ${note.cast ? "cast" : note.role}`, noteText(note)), `note-${line.number}-${i}`, { line: line.number, note: i }));
  const position = line.kind === "instruction" ? line.address ?? line.position : "";
  const row = focusable(element("div", "line " + line.kind, element("span", "position", position), highlight(line), element("span", "notes", notes)), "line-" + line.number);
  row.title = line.location;
  row.onclick = (event) => event.target.closest("a") || selectLine({ line: line.number });
  return [
    line.source ? element("div", "source", faint(line.source.place), element("span", "", line.source.text)) : [], row,
    findings.map((finding) => opener(drawFinding("button", finding), "finding-" + finding.number, { line: line.number, finding: finding.number })),
  ];
}

// drawSwitch returns an entry of the key, which hides or shows the notes of its kind.
function drawSwitch([role, text]) {
  const button = element("button", "note " + role, text);
  return withProperties(button, {
    title: "Hide or show these", ariaPressed: !main.classList.contains("without-" + role),
    onclick() { button.ariaPressed = !main.classList.toggle("without-" + role); },
  });
}

function drawFunction(f) {
  const { lines, callers } = bodyOf(f);
  const findings = Map.groupBy(f.findings, (finding) => finding.place[1]);
  const chunks = Map.groupBy(lines, (line) => Math.floor(line.number / LINES_PER_CHUNK));
  const key = KEY.filter(([role]) => role !== "source" || lines.some((line) => line.source));
  const called = disclosure(`Called from ${plural(callers.length, "place")}`, () => bullets(callers, drawPlace));
  return [
    heading(f.name, faint(`${f.module} · ${plural(f.instructions, "instruction")} · ${plural(f.casts, "cast")}`), element("span", "notes", key.map(drawSwitch))),
    element("div", "callers", callers.length ? withProperties(called, { open: callers.length <= 5 }) : faint("No call in this report leads here.")),
    [...chunks.values()].map((some) =>
      element("div", lines.some((line) => line.address) ? "chunk addressed" : "chunk", some.map((line) => drawLine(line, findings.get(line.number) ?? [])))),
  ];
}

const functionsView = {
  subject: (address) => (address.name === undefined ? lastFunction : namedIn(address, functionsBySymbol)),
  title: (f) => f?.name ?? "Functions",
  entryOf: (f) => functionAddress(f),
  fillList(filter) {
    const found = matching(index.functions, filter, (f) => [f.name, f.symbol], (f) => (severalModules ? [f.module] : []));
    fillList(found, (f) => withProperties(entry(functionAddress(f), f.name, f.findings.length), { title: f.module }));
  },
  draw(f, address) {
    if (!f) return notice(address.name === undefined ? "The input defines no function." : `This report has no function named ${address.name}.`);
    return drawFunction((lastFunction = f));
  },
  select(address) {
    const line = byId("line-" + address.line) && bodyOf(lastFunction).lines[address.line];
    const [note, finding] = [line?.notes[address.note], index.findings[address.finding]];
    hidePanel();
    if (note) showReason(lastFunction, line, note, byId(`note-${address.line}-${address.note}`));
    if (finding && line) showFinding(finding, [lastFunction.number, line.number], byId("finding-" + finding.number));
    return byId("line-" + address.line);
  },
};
