// Lays out the report that `qipai review` put in the page, and steps through it.

/**
 * @typedef {{ cards: string, caption: string, places: number[] }} Deed
 * @typedef {{ win: number, loss: number, better: Deed | null }} Judgement
 * @typedef {object} Step
 * @property {number | null} index
 * @property {number | null} player
 * @property {Deed} deed
 * @property {boolean} auto
 * @property {string[]} hands
 * @property {Judgement | null} judgement
 * @typedef {{ name: string, role: string, loss: number | null, score: string, remarks: string[] }} Participant
 * @typedef {object} Report
 * @property {string} language
 * @property {Record<string, string>} phrases
 * @property {string} wild
 * @property {Participant[]} players
 * @property {Step[]} steps
 * @property {{ label: string, amount: string }[]} receipt
 * @typedef {Node | string | false | null | undefined} Child What is not a node or text is left out.
 */

/** @type {Record<string, string>} */
const FACES = { T: "10", B: "★", R: "★" };
const CHART = { left: 38, right: 10, top: 8, bottom: 8 };

/** @type {Report} */
const { language, phrases, wild, players, steps, receipt } = JSON.parse(byId("report").textContent);
const lastStep = steps.length - 1;
const firstJudged = steps.findIndex((step) => step.judgement);
const lastJudged = lastStep - 1;
let current = 0;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {Child[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return made;
}

/** @param {number} chance */
function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/** @param {string} letter */
function card(letter) {
  const marks = wild.includes(letter) ? " wild" : "";
  return element("span", `card rank-${letter}${marks}`, FACES[letter] ?? letter);
}

/** @param {number} player */
function nameOf(player) {
  return element("bdi", `name player-${player}`, players[player].name);
}

/** @param {Deed} deed */
function cardsOrCaption({ cards, caption }) {
  return cards ? element("span", "cards", ...[...cards].map(card)) : element("span", "", caption);
}

/** @param {Step} step */
function autoMark(step) {
  return step.auto && element("span", "mark auto", phrases.auto);
}

/** @param {Step} step */
function lossMark({ judgement }) {
  if (!judgement?.better) return null;
  // The difference of the rounded chances, which stand beside it.
  const points = Math.round(100 * (judgement.win + judgement.loss)) - Math.round(100 * judgement.win);
  return element("span", "mark costly", `−${points}%`);
}

/** @param {Step} step */
function betterMove({ judgement }) {
  if (!judgement?.better) return null;
  const chance = element("b", "", percent(judgement.win + judgement.loss));
  return element("span", "better", phrases.better, cardsOrCaption(judgement.better), chance);
}

/**
 * A player's hand now, under what they did in this round.
 * @param {number} player
 */
function seat(player) {
  const step = steps[current];
  const isActing = step.player === player;
  const round = steps.slice(Math.max(current - players.length + 1, 0), current + 1);
  const latest = round.filter((each) => each.player === player).at(-1);
  const cards = [...step.hands[player]].map(card);
  if (isActing) {
    step.deed.places.forEach((place) => cards[place].classList.add("chosen"));
    step.judgement?.better?.places.forEach((place) => cards[place].classList.add("advised"));
  }
  // Gaps in place of the cards gone keep the page from shifting between steps.
  const most = Math.max(...steps.map((each) => each.hands[player].length));
  const gaps = Array.from({ length: most - cards.length }, () => element("span", "gap"));
  const role = element("span", "role", players[player].role);
  const deed = latest && element("span", "deed", autoMark(latest), cardsOrCaption(latest.deed));
  return element(
    "div",
    isActing ? "seat acting" : "seat",
    element("div", "heading", nameOf(player), role, deed),
    element("div", "hand", ...cards, ...gaps),
  );
}

/** @param {Step} step */
function verdict(step) {
  const { index, player, deed, judgement } = step;
  const number = index !== null && element("span", "index", `#${index}`);
  const chance = judgement && element("b", "", `${phrases.win} ${percent(judgement.win)}`);
  return [
    element("p", "", number, player !== null && nameOf(player), deed.caption, autoMark(step)),
    element("p", "", chance, lossMark(step), betterMove(step)),
  ];
}

/**
 * @param {Step} step
 * @param {number} at
 */
function moveRow(step, at) {
  const isBottom = step.index === null && step.deed.cards !== "";
  const button = element(
    "button",
    step.judgement?.better ? "costly-move" : "",
    element("span", "index", step.index?.toString()),
    step.player !== null && nameOf(step.player),
    element("span", "deed", isBottom && step.deed.caption, cardsOrCaption(step.deed), autoMark(step)),
    element("span", "chance", lossMark(step), step.judgement && percent(step.judgement.win)),
    betterMove(step),
  );
  button.addEventListener("click", () => {
    show(at);
    byId("table").scrollIntoView({ block: "nearest" });
  });
  return element("li", "", button);
}

/** @param {Child[]} cells */
function tableRow(...cells) {
  return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
}

/**
 * @param {Participant} participant
 * @param {number} player
 */
function totalRow({ loss, score, remarks }, player) {
  const who = element("div", "", nameOf(player), ...remarks.map((each) => element("span", "mark", each)));
  return tableRow(who, loss !== null && percent(loss), score);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string[]} text
 */
function shape(tag, attributes, ...text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...text);
  return made;
}

/** Pixels from one step to the next in the chart. */
function stepWidth() {
  return (byId("chart").clientWidth - CHART.left - CHART.right) / Math.max(lastJudged - firstJudged, 1);
}

/** One line for each player. A costly move hangs from the chance that the better one had. */
function drawChart() {
  const chart = byId("chart");
  const [width, height] = [stepWidth(), chart.clientHeight - CHART.top - CHART.bottom];
  const x = (/** @type {number} */ at) => CHART.left + (at - firstJudged) * width;
  const y = (/** @type {number} */ chance) => CHART.top + (1 - chance) * height;
  const grid = [0, 0.5, 1].flatMap((chance) => [
    shape("path", { class: "grid", d: `M${CHART.left} ${y(chance)}H${x(lastJudged)}` }),
    shape("text", { x: CHART.left - 7, y: y(chance) + 4 }, percent(chance)),
  ]);
  const judged = steps.flatMap(({ judgement, player, auto }, at) =>
    judgement ? [{ ...judgement, player, auto, at }] : [],
  );
  const lines = players.map((_, player) => {
    const points = judged.filter((each) => each.player === player).map(({ at, win }) => [x(at), y(win)]);
    return shape("polyline", { class: `player-${player}`, points: points.join(" ") });
  });
  const drops = judged
    .filter((each) => each.better)
    .map(({ at, win, loss }) => shape("path", { class: "drop", d: `M${x(at)} ${y(win + loss)}V${y(win)}` }));
  const dots = judged.map(({ at, win, player, auto }) =>
    shape("circle", { class: `player-${player} ${auto ? "hollow" : ""}`, cx: x(at), cy: y(win), r: 3 }),
  );
  const cursor = judged
    .filter(({ at }) => at === current)
    .map(({ at }) => shape("path", { class: "cursor", d: `M${x(at)} ${y(1)}V${y(0)}` }));
  chart.replaceChildren(...grid, ...cursor, ...lines, ...drops, ...dots);
}

/** @param {MouseEvent} event */
function showPointedStep(event) {
  const offset = event.clientX - byId("chart").getBoundingClientRect().left - CHART.left;
  show(Math.min(firstJudged + Math.max(Math.round(offset / stepWidth()), 0), lastJudged));
}

/** The step of the next costly move, from the start again after the last. */
function nextCostly() {
  const costly = steps.flatMap((step, at) => (step.judgement?.better ? [at] : []));
  return costly.find((at) => at > current) ?? costly[0] ?? current;
}

/** @param {number} at */
function show(at) {
  current = Math.min(Math.max(at, 0), lastStep);
  byId("hands").replaceChildren(...players.map((_, player) => seat(player)));
  byId("verdict").replaceChildren(...verdict(steps[current]));
  drawChart();
  const list = byId("moves");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const row = /** @type {HTMLElement} */ (list.children[current]);
  row.setAttribute("aria-current", "step");
  // Not `scrollIntoView`, which would also scroll the hands off a phone's screen.
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
}

function layOut() {
  document.documentElement.lang = language;
  for (const labelled of document.querySelectorAll("[data-phrase]")) {
    labelled.textContent = phrases[labelled.getAttribute("data-phrase") ?? ""];
  }
  byId("ending").textContent = steps[lastStep].deed.caption;
  byId("chances").hidden = firstJudged < 0;
  byId("chart").setAttribute("aria-label", phrases.win);
  byId("legend").append(
    ...players.map((_, player) => nameOf(player)),
    element("span", "legend-drop", phrases.costly),
    element("span", "legend-hollow", phrases.auto),
  );
  byId("moves").append(...steps.map(moveRow));
  byId("receipt").append(...receipt.map(({ label, amount }) => tableRow(label, amount)));
  byId("totals").append(...players.map(totalRow));
  byId("next-costly").toggleAttribute("disabled", !steps[nextCostly()].judgement);
}

function listen() {
  const controls = [
    { button: "first", key: "home", target: () => 0 },
    { button: "previous", key: "arrowleft", target: () => current - 1 },
    { button: "next", key: "arrowright", target: () => current + 1 },
    { button: "last", key: "end", target: () => lastStep },
    { button: "next-costly", key: "c", target: nextCostly },
  ];
  for (const { button, target } of controls) {
    byId(button).addEventListener("click", () => show(target()));
  }
  addEventListener("keydown", (event) => {
    const control = controls.find(({ key }) => key === event.key.toLowerCase());
    if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    show(control.target());
  });
  byId("chart").addEventListener("click", showPointedStep);
  addEventListener("resize", drawChart);
}

layOut();
listen();
show(0);
