// The list of findings.

const QUICK = "were not computed: this report was made with --quick.";

function drawGrades(finding) {
  return [element("span", "grade " + finding.severity, finding.severity), " ", element("span", "grade", finding.confidence + " confidence")];
}

function drawFinding(tag, finding, ...more) {
  const box = element(tag, "finding", element("b", "", finding.check), " ", drawGrades(finding), " ", finding.message, more);
  box.dataset.severity = finding.severity;
  return box;
}

function drawListedFinding(finding) {
  const box = drawFinding("a", finding, element("div", "", code(`${finding.location} in ${index.functions[finding.place[0]].name}`)));
  return withProperties(box, { id: "listed-" + finding.number, href: addressOf(placeAddress(finding.place, { finding: finding.number })) });
}

const findingsView = {
  filtersPage: true,
  subject: (address) => address.check,
  title: (check) => check ?? "Findings",
  entryOf: (check) => ({ view: "findings", check }),
  fillList() {
    const groups = [[undefined, index.findings], ...Map.groupBy(index.findings, (finding) => finding.check)];
    fillList(groups, ([check, findings]) => entry(this.entryOf(check), check ?? "all checks", findings.length));
  },
  draw(check, address) {
    if (index.quick) return [heading("Findings"), notice("Findings " + QUICK)];
    const textsOf = (x) => [x.check, x.severity, x.confidence, x.message, x.location, index.functions[x.place[0]].name];
    const found = matching(index.findings.filter((x) => !check || x.check === check), address.filter ?? "", () => [], textsOf);
    return [heading(this.title(check), faint(index.checks[check] ?? ""), faint(`${found.length} of ${plural(index.findings.length, "finding")}`)), listOf(found, drawListedFinding)];
  },
};
