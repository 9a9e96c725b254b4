// Lets the keys press a review's buttons.

import { buttonFor, keyOf } from "../../../../../examples/skynet/page/shortcuts.js";

addEventListener("keydown", (event) => {
  const pressed = buttonFor(keyOf(event), document.body);
  if (pressed) event.preventDefault();
  pressed?.click();
});
