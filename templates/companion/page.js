"use strict";
// The game's text arrives as data, and reaches the page only as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const { words, switches } = data;
const byId = (id) => document.getElementById(id);
const ABSENT = -1;
const MOST_FOUND = 200;
const state = { players: data.players, chosen: new Set(), ticked: new Set(), tab: "" };

// Phones reload a page that has been left for a while. The tab's history entry outlives that.
const edition = JSON.stringify([data.counts, switches.map((one) => one.label), [...new Set(data.tabs)]]);
const earlier = history.state?.edition === edition ? history.state.state : {};
Object.assign(state, earlier);
const remember = () => history.replaceState({ edition, state }, "");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A passage is a string, or [tag, detail, ...children].
function built(node, pattern) {
  if (typeof node === "string") {
    const pieces = pattern ? node.split(pattern) : [node];
    const span = document.createDocumentFragment();
    span.append(...pieces.map((text, n) => (n % 2 ? element("mark", {}, text) : text)));
    return span;
  }
  const [tag, detail, ...rest] = node;
  if (tag === "icon" || tag === "img") {
    const className = tag === "icon" ? "icon" : "";
    return element("img", { src: data.pictures[detail], alt: rest[0], className });
  }
  const children = rest.map((child) => built(child, pattern));
  if (tag === "a") return element("a", { href: detail, rel: "noreferrer" }, ...children);
  if (tag === "ol") return element("ol", { start: detail }, ...children);
  if (tag === "table") {
    return element("div", { className: "scroll", tabIndex: 0 }, element(tag, {}, ...children));
  }
  if (tag === "step") return checkbox(detail, children);
  if (isHeading(node)) return element(tag, { id: detail && `to-${detail}`, tabIndex: -1 }, ...children);
  return element(tag, { className: detail }, ...children);
}

function checkbox(step, children) {
  const box = element("input", { type: "checkbox", checked: state.ticked.has(step) });
  box.onchange = () => { state.ticked[box.checked ? "add" : "delete"](step); remember(); };
  return element("label", { className: "tick" }, box, element("span", {}, ...children));
}

const isHeading = (node) => /^h\d$/.test(node[0]);
const textOf = (node) => (typeof node === "string" ? node : node.slice(2).map(textOf).join(" "));
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const keyOf = (chosen) => [...chosen].sort((a, b) => a - b).join(",");
const namesOf = (chosen) => chosen.map((n) => switches[n].label).join(" + ");

// Each entry's passages under the current choices. Several mean that choices clash over it.
function resolved() {
  const views = data.views[state.players];
  const exact = views[keyOf(state.chosen)];
  const at = (view, entry) => view[entry] ?? data.usual[entry];
  const within = Object.entries(views)
    .map(([key, view]) => ({ chosen: key ? key.split(",").map(Number) : [], view }))
    .filter(({ chosen }) => chosen.every((n) => state.chosen.has(n)));
  const playable = within.filter(({ view }) => view);
  const covered = [...state.chosen].every((n) => playable.some(({ chosen }) => chosen.includes(n)));
  if (exact === null || !playable.length || !covered) return null;
  if (exact) return data.usual.map((_, entry) => [{ passage: at(exact, entry) }]);
  const inside = (small, large) => small !== large && small.chosen.every((n) => large.chosen.includes(n));
  playable.sort((a, b) => a.chosen.length - b.chosen.length);
  for (const large of playable) large.parts = playable.filter((small) => inside(small, large));
  return data.usual.map((_, entry) => {
    // A view matters to an entry only if it says something that no part of it says.
    const telling = playable.filter((one) =>
      one.parts.every((part) => at(part.view, entry) !== at(one.view, entry)));
    const settled = (one) => telling.some((other) => other.parts.includes(one));
    let last = telling.filter((one) => !settled(one));
    const joint = playable.find((one) => last.every((part) => part === one || one.parts.includes(part)));
    if (joint) last = [joint];
    return last.map(({ chosen, view }) => ({ passage: at(view, entry), label: namesOf(chosen) }));
  });
}

function shown(versions, pattern) {
  const present = versions.filter(({ passage }) => passage !== ABSENT);
  if (present.length < versions.length || !present.length) return [];
  if (present.length === 1) return [built(data.passages[present[0].passage], pattern)];
  const each = present.flatMap(({ passage, label }) =>
    [element("small", { className: "under" }, label), built(data.passages[passage], pattern)]);
  return [element("aside", {}, element("p", {}, element("b", {}, words.uncombined)), ...each)];
}

function found(entries, query) {
  const terms = folded(query).split(/\s+/).filter(Boolean);
  const escaped = query.split(/\s+/).filter(Boolean).map((t) => t.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const pattern = new RegExp(`(${escaped.join("|")})`, "i");
  const results = [];
  let heading = "", last = "", count = 0;
  entries.forEach((versions, entry) => {
    const nodes = versions.map(({ passage }) => data.passages[passage]);
    if (data.tabs[entry] !== data.tabs[entry - 1]) heading = "";
    if (!nodes.length || nodes.includes(undefined)) return;
    if (isHeading(nodes[0])) heading = textOf(nodes[0]);
    const text = folded(`${heading} ${nodes.map(textOf).join(" ")}`);
    const bare = isHeading(nodes[0]) && data.tabs[entry] !== "pieces";
    if (bare || !terms.every((term) => text.includes(term)) || ++count > MOST_FOUND) return;
    const where = [words[`tab_${data.tabs[entry]}`], heading].filter(Boolean).join(" › ");
    if (where !== last) results.push(element("h2", {}, (last = where)));
    results.push(...shown(versions, pattern));
  });
  const tally = count > MOST_FOUND ? `${MOST_FOUND} / ${count}` : count;
  return [results, count ? `${words.found}: ${tally}` : words.nothing_found];
}

function render() {
  // Browsers limit how often history may change, and a search changes nothing worth keeping.
  if (!byId("search").value) remember();
  const entries = resolved();
  const query = byId("search").value.trim();
  let [nodes, status] = [[], entries ? "" : words.not_playable];
  if (entries && query) [nodes, status] = found(entries, query);
  else if (entries) {
    nodes = entries.flatMap((versions, n) => (data.tabs[n] === state.tab ? shown(versions) : []));
    if (state.tab === "setup" && data.passages.some((node) => node[0] === "step")) {
      const onclick = () => { state.ticked.clear(); render(); byId("clear").focus(); };
      const after = nodes.findLastIndex((node) => node.className === "tick") + 1;
      nodes.splice(after, 0, element("button", { id: "clear", onclick }, words.clear_ticks));
    }
  }
  const content = document.createDocumentFragment();
  for (const node of nodes) content.append(node);
  byId("content").replaceChildren(content);
  byId("status").textContent = status;
  byId("summary").textContent = `· ${[data.counts[state.players], namesOf([...state.chosen])].filter(Boolean).join(" + ")}`;
  for (const tab of byId("tabs").children) tab.setAttribute("aria-pressed", !query && tab.value === state.tab);
  for (const box of byId("choices").querySelectorAll("[type=checkbox]")) box.checked = state.chosen.has(+box.value);
}

function switchOff(n) {
  state.chosen.delete(n);
  for (const other of state.chosen) if (switches[other].needs.includes(n)) state.chosen.delete(other);
}

function switchOn(n) {
  const wanted = [n, ...switches[n].needs];
  for (const one of wanted) switches[one].bars.forEach(switchOff);
  for (const one of wanted) state.chosen.add(one);
}

function pills(legend, name, choices, note) {
  const labels = choices.map(({ text, checked, choose }) => {
    const onchange = () => { choose(); render(); };
    const radio = element("input", { type: "radio", name, checked, onchange });
    return element("label", { className: "pill" }, radio, element("span", {}, text));
  });
  return element("fieldset", {}, element("legend", {}, legend), ...labels, element("small", {}, note ?? ""));
}

function choices() {
  const counts = Object.keys(data.counts).map((count) =>
    ({ text: count, checked: +count === state.players, choose: () => { state.players = +count; } }));
  const sets = counts.length > 1 ? [pills(words.players, "players", counts)] : [];
  data.options.forEach((option, index) => {
    const clear = () => option.choices.forEach(([, n]) => state.chosen.delete(n));
    const picked = option.choices.find(([, n]) => state.chosen.has(n))?.[1] ?? null;
    const all = option.choices.map(([text, n]) =>
      ({ text, checked: n === picked, choose: () => { clear(); if (n !== null) state.chosen.add(n); } }));
    sets.push(pills(option.name, `option-${index}`, all, option.text));
  });
  const variants = switches.flatMap((one, n) => {
    if (!one.variant) return [];
    const box = element("input", { type: "checkbox", value: n });
    box.onchange = () => { (box.checked ? switchOn : switchOff)(n); render(); };
    const ties = [["requires", one.needs], ["excludes", one.bars]].filter(([, others]) => others.length)
      .map(([word, others]) => ` ${words[word]}: ${others.map((other) => switches[other].label).join(", ")}.`);
    const about = element("small", {}, built(one.text), ...ties);
    return [element("label", { className: "tick" }, box, element("span", {}, one.label, about))];
  });
  if (variants.length) sets.push(element("fieldset", {}, element("legend", {}, words.variants), ...variants));
  return sets;
}

function open(tab) {
  state.tab = tab;
  byId("search").value = "";
  byId("game").open = tab === "setup" && switches.filter((one) => one.variant).length < 5;
  render();
}

const tabs = [...new Set(data.tabs)];
byId("tabs").append(...tabs.map((value) =>
  element("button", { value, onclick: () => { open(value); scrollTo(0, 0); } }, words[`tab_${value}`])));
byId("choices").append(...choices());
byId("game").hidden = !byId("choices").children.length;
byId("search").oninput = () => { byId("game").open = false; render(); };
byId("content").onclick = (event) => {
  const target = event.target.closest("a")?.getAttribute("href");
  if (!target?.startsWith("#")) return;
  event.preventDefault();
  open("rules");
  const heading = byId(`to-${target.slice(1)}`);
  heading?.scrollIntoView();
  heading?.focus();
};
document.onkeydown = (event) => {
  const search = byId("search");
  if (event.key === "Escape") open(state.tab);
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
};
open(state.tab || tabs[0]);
