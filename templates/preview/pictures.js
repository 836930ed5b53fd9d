// Builds the page's elements. A game's text only ever goes in as text nodes.

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function findingElement(finding) {
  const where = [finding.file, finding.line].filter(Boolean).join(":");
  const lines = [where, ...(finding.details ?? []), finding.hint].filter(Boolean);
  return element("div", { className: `finding ${finding.severity}` },
    element("b", {}, `${finding.severity}: `), finding.message,
    ...lines.map((line) => element("small", {}, line)));
}

// Makes `parent` hold one child for each entry, keeping the children that it has, so that the
// reader's place and every unchanged picture stay as they are.
export function reconcile(parent, entries, make, update) {
  entries.forEach((entry, index) => update(parent.children[index] ?? parent.appendChild(make()), entry));
  while (parent.children.length > entries.length) parent.lastChild.remove();
}

export function makeFigure() {
  const face = element("div", { className: "face" }, element("img", { loading: "lazy" }));
  const figure = element("figure", {}, face, element("figcaption"), element("div"));
  const turn = () => { figure.turned = !figure.turned; showSide(figure); };
  face.addEventListener("click", turn);
  face.addEventListener("keydown", (event) => event.key === "Enter" && turn());
  return figure;
}

export function showSide(figure) {
  const { front, back } = figure.picture;
  const turned = Boolean(figure.turned) !== document.getElementById("flip").checked;
  const address = `/scene/${turned && back ? back : front}.svg`;
  const image = figure.firstChild.firstChild;
  if (image.getAttribute("src") !== address) image.src = address;
}

// `scale` is in pixels to the millimetre.
export function updateFigure(figure, picture, scale) {
  const described = JSON.stringify([picture, scale]);
  if (figure.described === described) return;
  Object.assign(figure, { described, picture });
  const [face, caption, notes] = figure.children;
  const { width, height, label, copies, back } = picture;
  figure.style.cssText = `--width: ${width}; --height: ${height}; --scale: ${scale}`;
  face.classList.toggle("turns", Boolean(back));
  face.tabIndex = back ? 0 : -1;
  face.firstChild.alt = caption.title = label;
  face.querySelector("svg")?.remove();
  if (picture.safe) face.append(guides(picture));
  caption.textContent = copies > 1 ? `${copies} × ${label}` : label;
  notes.replaceChildren(...(picture.findings ?? []).map(findingElement));
  showSide(figure);
}

function guides({ width, height, cut, safe }) {
  const make = (tag, attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return node;
  };
  const d = cut?.map(([command, numbers]) => command + numbers).join("") ?? `M0 0H${width}V${height}H0Z`;
  const transform = `translate(${safe} ${safe}) scale(${1 - 2 * safe / width} ${1 - 2 * safe / height})`;
  const svg = make("svg", { viewBox: `0 0 ${width} ${height}` });
  svg.append(make("path", { class: "trim", d }), make("path", { class: "safe", d, transform }));
  return svg;
}
