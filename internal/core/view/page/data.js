// Reads the JSON that report.go embeds. The lines of a function and the uses of a struct, which are
// most of the file, are parsed when they are opened.

const byId = (id) => document.getElementById(id);
const index = JSON.parse(byId("index").textContent);
const textOf = (number) => index.strings[number];

index.functions.forEach((f, number) => Object.assign(f, { number, findings: [] }));
index.structs.forEach((s, number) => Object.assign(s, { number }));
index.findings.forEach((finding, number) => index.functions[finding.place[0]].findings.push(Object.assign(finding, { number })));

const functionsBySymbol = Map.groupBy(index.functions, (f) => f.symbol);
const structsByName = Map.groupBy(index.structs, (s) => s.name);

function readType(number) {
  const { text, struct } = index.types[number];
  return { text, struct: index.structs[struct] };
}

function readNote([[shape, subject, slot], ...reasons]) {
  const { role, type, actual, cast, rule } = index.shapes[shape];
  return { role, cast, rule, type: readType(type), actual: readType(actual), subject: textOf(subject), slot, reasons };
}

function bodyOf(f) {
  if (f.body) return f.body;
  const body = JSON.parse(byId("body-" + f.number).textContent);
  const lines = body.texts.map((text, number) => ({
    number, text, kind: textOf(body.kinds[number]), position: body.positions[number],
    location: textOf(body.locations[number]), address: body.addresses?.[number], source: body.sources?.[number],
    callees: (body.callees?.[number] ?? []).map((callee) => index.functions[callee]),
    notes: (body.notes[number] ?? []).map(readNote),
  }));
  return (f.body = { lines, callers: body.callers ?? [] });
}

const usesOf = (struct) => (struct.uses ??= JSON.parse(byId("uses-" + struct.number).textContent));
