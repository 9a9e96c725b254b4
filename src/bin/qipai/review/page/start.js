// Shows the review that `qipai review` put in the page.

import { byId } from "../../../../../examples/skynet/page/dom.js";
import { drawReview } from "../../../../../examples/skynet/page/review.js";
import { words } from "../../../../../examples/skynet/page/words.js";

document.title = words.review;
document.body.append(drawReview(JSON.parse(byId("data").textContent)));
