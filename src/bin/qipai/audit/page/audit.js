// Shows the audit that `qipai audit` put in the page. A cited move opens its review in the audit's place.

import { button, byId, element, fill } from "../../../../../examples/skynet/page/dom.js";
import { drawReview } from "../../../../../examples/skynet/page/review.js";

/**
 * @typedef {object} Finding
 * @property {string} account
 * @property {string} suspicion
 * @property {string | null} other
 * @property {string[]} grounds
 * @property {{ label: string, review: string }[]} moves
 *
 * @typedef {object} Audit
 * @property {Record<string, string> & { columns: string[] }} phrases
 * @property {string} totals
 * @property {Finding[]} findings
 * @property {[string, string, string][]} accounts Each one's name, games and rating.
 */

const MOST_ROWS = 100;

/** @type {Audit} */
const { phrases, totals, findings, accounts } = JSON.parse(byId("data").textContent);

/**
 * @param {string} review
 * @param {HTMLElement} opener
 */
function openReview(review, opener) {
  const shown = drawReview(
    JSON.parse(review),
    button(phrases.back, "plain", () => history.back(), "Escape"),
  );
  const comeBack = () => {
    shown.replaceWith(auditPage);
    opener.scrollIntoView({ block: "center" });
    opener.focus();
  };
  history.pushState(null, "");
  addEventListener("popstate", comeBack, { once: true });
  auditPage.replaceWith(shown);
  scrollTo(0, 0);
}

/** @param {Finding} finding */
function drawFinding({ account, suspicion, other, grounds, moves }) {
  const links = moves.map(({ label, review }) => {
    const link = button(label, "plain", () => openReview(review, link));
    return link;
  });
  return element(
    "section",
    "finding",
    element(
      "h3",
      "",
      element("bdi", "", account),
      ` ${suspicion} `,
      other !== null && element("bdi", "", other),
    ),
    ...grounds.map((sentence) => element("p", "", sentence)),
    element("div", "cited", ...links),
  );
}

function drawRatings() {
  const rows = element("tbody", "");
  const more = element("p", "hint", phrases.more_accounts);
  const search = Object.assign(element("input", ""), {
    type: "search",
    placeholder: phrases.find_account,
    ariaLabel: phrases.find_account,
  });
  /** @type {(text: string) => string} */
  const plain = (text) => text.normalize("NFKC").toLowerCase().trim();
  const ranked = accounts.map(([name, ...rest], at) => ({
    key: plain(name),
    rank: String(at + 1),
    name,
    rest,
  }));
  const show = () => {
    const wanted = plain(search.value);
    const found = ranked.filter(({ key }) => key.includes(wanted));
    const drawn = found.slice(0, MOST_ROWS).map(({ rank, name, rest }) => {
      const cells = [rank, element("bdi", "", name), ...rest];
      return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
    });
    fill(rows, ...drawn);
    more.hidden = found.length <= MOST_ROWS;
  };
  search.oninput = show;
  show();
  const heading = element("tr", "", ...phrases.columns.map((column) => element("th", "", column)));
  const table = element("table", "", element("thead", "", heading), rows);
  return element("section", "ratings", element("p", "hint", phrases.ratings_explained), search, table, more);
}

const auditPage = element(
  "main",
  "audit",
  element("h1", "", phrases.title),
  element("p", "", totals),
  element("h2", "", phrases.findings),
  element("p", "hint", findings.length > 0 ? phrases.caution : phrases.no_findings),
  ...findings.map(drawFinding),
  element("h2", "", phrases.ratings),
  drawRatings(),
);
document.title = phrases.title;
document.body.append(auditPage);
