// The panel below the listing: the reason for a type, or a finding and its path.

const panel = byId("reason");
let panelOpener; // gets the focus back

function openPanel(opener, title, ...content) {
  hidePanel();
  (panelOpener = opener)?.setAttribute("aria-expanded", "true");
  const close = withProperties(element("button", "close", "×"), { ariaLabel: "Close", onclick: closePanel });
  panel.replaceChildren(close, element("h3", "", title), element("div", "", content));
  withProperties(panel, { hidden: false, scrollTop: 0 });
}

function hidePanel() {
  panel.hidden = true;
  panelOpener?.setAttribute("aria-expanded", "false");
}

function closePanel() {
  if (panel.hidden) return;
  hidePanel();
  amendAddress({ note: undefined, finding: undefined });
  (panelOpener ?? main.querySelector(".target") ?? byId("title")).focus();
}

// whyCommand returns the command that prints the whole proof, quoted for a POSIX shell.
function whyCommand(f, line, note) {
  const entity = line.kind === "instruction" ? f.instructionPrefix + line.position : f.parameters?.[note.slot];
  if (!entity) return [];
  const name = JSON.stringify(entity);
  const fact = note.role === "value" ? `value_type(${name}, T)` : note.cast ? `use_cast(${name}, ${note.slot}, From, To, Cast)` : `used_as(${name}, ${note.slot}, T)`;
  const quote = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return element("pre", "command", ["irlog", "why", fact, ...index.arguments].map(quote).join(" "));
}

function showReason(f, line, note, opener) {
  const claim = note.role === "value" ? faint(" is ")
    : note.cast ? [faint(" is converted from "), drawType(note.actual), faint(" to ")] : faint(" is used as ");
  const rule = index.rules[note.rule];
  openPanel(opener, [code(note.subject), claim, drawType(note.type)], bullets(note.reasons, drawMessage),
    rule ? disclosure("Rule " + note.rule, () => element("pre", "", rule)) : [], whyCommand(f, line, note));
}

function showFinding(finding, here, opener) {
  const steps = finding.path.map((step) => {
    const location = step.place ? link(placeAddress(step.place, { finding: finding.number }), step.location) : step.location;
    const item = element("li", "", code(location), " ", step.text, step.source ? element("pre", "source", step.source) : []);
    return withProperties(item, { ariaCurrent: String(step.place) === String(here) ? "step" : null });
  });
  openPanel(opener, [finding.check, " ", drawGrades(finding)], element("p", "", finding.message), element("ol", "path", steps),
    element("p", "faint", index.checks[finding.check] ?? ""));
}
