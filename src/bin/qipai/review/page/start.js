// Shows the review that `qipai review` put in the page.

import { byId } from "../../../../../examples/skynet/page/dom.js";
import { drawReview } from "../../../../../examples/skynet/page/review.js";
import { buttonFor, keyOf } from "../../../../../examples/skynet/page/shortcuts.js";
import { words } from "../../../../../examples/skynet/page/words.js";

document.title = words.review;
document.body.append(drawReview(JSON.parse(byId("data").textContent)));
addEventListener("keydown", (event) => {
  const pressed = buttonFor(keyOf(event), document.body);
  if (pressed) event.preventDefault();
  pressed?.click();
});
