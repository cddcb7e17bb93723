// The view of one struct: its fields, the evidence for it, and what points to it.

// A struct that has no name of its own is known by its typedef.
const labelOf = (s) => [s.name, ...(s.aliases ?? []).filter((alias) => alias !== s.name)].slice(0, 3).join(" = ");

const section = (title, ...content) => element("section", "", element("h3", "", title), content);
const bulletsOr = (items, draw, otherwise) => (items?.length ? bullets(items, draw) : element("p", "faint", otherwise));

function drawFields(struct) {
  const uses = usesOf(struct).fields;
  const rows = struct.fields.map((field, i) => {
    const cells = [field.offset, drawType(readType(field.type)), code(link(structAddress(struct, { field: i }), field.name || "(unnamed)")), faint(plural(uses[i].accesses?.length ?? 0, "use"))];
    return focusable(element("tr", "", cells.map((cell) => element("td", "", cell))), "field-" + i);
  });
  return element("table", "fields", rows);
}

function drawStruct(struct) {
  const { reasons, pointers } = usesOf(struct);
  return [
    heading(labelOf(struct), faint(struct.summary)), drawFields(struct),
    section("Evidence", bulletsOr(reasons, drawMessage, "None is recorded.")),
    section("Pointed to by", bulletsOr(pointers, drawMessage, "No field, parameter, result or global.")),
  ];
}

function drawAllStructs() {
  const rows = listOf(index.structs, (s) => element("li", "", code(link(structAddress(s), labelOf(s))), " ", faint(`${s.summary} · ${plural(s.fields.length, "field")}`)));
  return [heading("Structs"), index.quick ? notice("Structs " + QUICK) : element("section", "", element("ul", "", rows))];
}

function showField(struct, number) {
  const [field, uses] = [struct.fields[number], usesOf(struct).fields[number]];
  openPanel(undefined, [code(field.name), faint(` at offset ${field.offset} is `), drawType(readType(field.type))], bullets(uses.reasons ?? [], drawMessage),
    element("h4", "", "Used by"), bulletsOr(uses.accesses, drawPlace, "No instruction in this report."));
}

const structsView = {
  subject: (address) => namedIn(address, structsByName),
  title: (struct) => struct?.name ?? "Structs",
  entryOf: (struct) => structAddress(struct),
  fillList(filter) {
    const found = matching(index.structs, filter, (s) => [s.name, ...(s.aliases ?? [])], (s) => s.fields.map((field) => field.name));
    fillList(found, (s) => entry(structAddress(s), labelOf(s)));
  },
  draw(struct, address) {
    if (struct) return drawStruct(struct);
    return address.name === undefined ? drawAllStructs() : notice(`This report has no struct named ${address.name}.`);
  },
  select(address) {
    const row = byId("field-" + address.field);
    hidePanel();
    if (row) showField(this.subject(address), address.field);
    return row;
  },
};
