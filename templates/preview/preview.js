// Follows the game's state, and shows the tab that the reader chose.

import { element, findingElement, makeFigure, reconcile, showSide, updateFigure } from "/pictures.js";

const $ = (id) => document.getElementById(id);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const tabs = [...document.querySelectorAll("nav a")];
const tab = () => (tabs.some((link) => link.hash === location.hash) ? location.hash.slice(1) : "pieces");
// A quick redraw of the edited pieces is followed, after this long, by a full one.
const SETTLE_MS = 300;

let choice = new URLSearchParams(location.search);
let following = new AbortController();
let tabRequest = 0;
let seed = 1;

async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  let next = "";
  while (!signal.aborted) {
    try {
      const response = await fetch(`/state?${choice}&${next}`, { signal });
      if (response.status === 204) continue;
      const state = await response.json();
      show(state);
      next = state.settled ? `after=${state.revision}` : "settle";
      if (!state.settled) await pause(SETTLE_MS);
    } catch {
      if (signal.aborted) return;
      setStatus("error", "Not connected");
      next = "";
      await pause(1000);
    }
  }
}

function setStatus(severity, text) {
  Object.assign($("status"), { className: severity, textContent: text });
}

function show(state) {
  const broken = state.broken ?? [];
  $("broken").hidden = !broken.length;
  $("broken").replaceChildren(...broken.map(findingElement));
  document.body.classList.toggle("stale", broken.length > 0);
  showFindings(broken.length ? broken : state.findings);
  if (!state.components) return;
  document.title = `${state.name} · Punchboard`;
  $("name").textContent = state.name;
  showChoices(state);
  reconcile($("pieces"), state.components, makeSection, (section, part) => {
    section.firstChild.textContent = `${part.name} (${part.total})`;
    const scale = (piece) => Math.min(Math.max(3.2, 80 / piece.width), 600 / piece.width);
    reconcile(section.children[1], part.pieces, makeFigure, (figure, piece) => updateFigure(figure, piece, scale(piece)));
  });
  filter();
  if (state.settled) showTab();
}

function showFindings(findings) {
  const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
  const faults = ["error", "warning"].filter(count);
  const words = faults.map((severity) => `${count(severity)} ${severity}${count(severity) > 1 ? "s" : ""}`);
  setStatus(faults[0] ?? "", words.join(", ") || "No faults");
  $("findings").replaceChildren(...findings.slice(0, 200).map(findingElement));
  if (!findings.length) $("findings").append(element("p", {}, "Every check passes."));
}

function showChoices({ choice: chosen, player_counts: counts, variants }) {
  const described = JSON.stringify([chosen, counts, variants]);
  if ($("variants").described === described) return;
  $("variants").described = described;
  $("players").replaceChildren(new Option("All", ""), ...counts.map((count) => new Option(count)));
  $("players").value = chosen.players ?? "";
  const papers = new Set([chosen.paper, "a4", "letter", "a3", "legal"]);
  $("paper").replaceChildren(...[...papers].map((name) => new Option(name[0].toUpperCase() + name.slice(1), name)));
  $("variant-menu").hidden = !variants.length;
  $("variants").replaceChildren(...variants.map(([value, name]) => element("label", {},
    element("input", { type: "checkbox", value, checked: chosen.variants.includes(value) }), name)));
}

function choose() {
  choice = new URLSearchParams({ players: $("players").value, paper: $("paper").value });
  for (const box of $("variants").querySelectorAll(":checked")) choice.append("variant", box.value);
  history.replaceState(null, "", `?${choice}${location.hash}`);
  follow();
}

function makeSection() {
  return element("section", {}, element("h2"), element("div", { className: "pictures" }), element("table"));
}

function filter() {
  const words = $("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const section of $("pieces").children) {
    const figures = [...section.children[1].children];
    for (const figure of figures) {
      const text = `${section.firstChild.textContent} ${figure.picture.words}`.toLowerCase();
      figure.hidden = !words.every((word) => text.includes(word));
    }
    section.hidden = figures.every((figure) => figure.hidden);
  }
}

async function showTab() {
  const name = tab();
  const request = ++tabRequest;
  for (const link of tabs) link.toggleAttribute("aria-current", link.hash === `#${name}`);
  for (const tool of document.querySelectorAll("[data-tab]")) tool.hidden = tool.dataset.tab !== name;
  $("pieces").hidden = name !== "pieces";
  $("other").hidden = name === "pieces";
  if ($("other").dataset.shows !== name) $("other").replaceChildren();
  $("other").dataset.shows = name;
  if (name === "pieces") return;
  const response = await fetch(`/tab/${name}?${choice}&seed=${seed}`);
  const content = response.ok || response.status === 422 ? await response.json() : {};
  if (request !== tabRequest) return;
  if (!content.sections?.length) {
    const empty = element("p", { className: "empty" }, `This game has no ${name} yet.`);
    $("other").dataset.shows = "";
    return $("other").replaceChildren(...(content.findings?.map(findingElement) ?? [empty]));
  }
  reconcile($("other"), content.sections, makeSection, showSection);
}

function showSection(section, { title, pictures = [], rows = [], files = [] }) {
  section.firstChild.textContent = title;
  const scale = (picture) => (picture.label ? 2.6 : Math.min(4, 950 / picture.width));
  reconcile(section.children[1], pictures, makeFigure, (figure, picture) => updateFigure(figure, picture, scale(picture)));
  const links = files.map(([name, pages, what]) => [
    element("a", { href: `/file/${encodeURI(name)}?${choice}`, download: name.split("/").pop() }, name),
    pages ? `${pages} page${pages > 1 ? "s" : ""}` : "",
    what,
  ]);
  const row = (cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  section.lastChild.replaceChildren(...[...rows, ...links].map(row));
}

for (const id of ["players", "paper", "variants"]) $(id).addEventListener("change", choose);
$("search").addEventListener("input", filter);
$("flip").addEventListener("change", () => $("pieces").querySelectorAll("figure").forEach(showSide));
$("guides").addEventListener("change", () => document.body.classList.toggle("guides", $("guides").checked));
$("zoom").addEventListener("input", () => document.documentElement.style.setProperty("--zoom", $("zoom").value));
$("redeal").addEventListener("click", () => { seed += 1; showTab(); });
$("status").addEventListener("click", () => {
  $("findings").hidden = !$("findings").hidden;
  $("status").ariaExpanded = !$("findings").hidden;
});
addEventListener("hashchange", showTab);
follow();
