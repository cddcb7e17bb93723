// The address holds what is shown, so that it can be shared and Back works:
//   #functions?name=store&line=6&finding=0    #findings?filter=size    #structs?name=packet&field=2
// Names come only after the ?, so none can be taken for a view.

const VIEWS = ["functions", "findings", "structs"];

function addressOf({ view, ...parameters }) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== undefined && value !== ""));
  return query.size ? `#${view}?${query}` : "#" + view;
}

function currentAddress() {
  const [view, query] = location.hash.slice(1).split("?");
  return { ...Object.fromEntries(new URLSearchParams(query)), view: VIEWS.includes(view) ? view : "functions" };
}

// amendAddress changes the address without adding to the history.
function amendAddress(changes) {
  history.replaceState(history.state, "", addressOf({ ...currentAddress(), ...changes }));
}

// Several functions or structs may share a name. The second is twin 1.
const twinOf = (item, namesakes) => namesakes.indexOf(item) || undefined;

const functionAddress = (f, more) => ({ view: "functions", name: f.symbol, twin: twinOf(f, functionsBySymbol.get(f.symbol)), ...more });
const placeAddress = ([number, line], more) => functionAddress(index.functions[number], { line, ...more });
const structAddress = (s, more) => ({ view: "structs", name: s.name, twin: twinOf(s, structsByName.get(s.name)), ...more });
const namedIn = (address, byName) => byName.get(address.name)?.[address.twin ?? 0];
