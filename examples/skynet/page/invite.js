// The table's link, to send to friends.

import { button, element, toast } from "./dom.js";
import { words } from "./words.js";

export function drawInvitation() {
  const link = element("input", "link");
  Object.assign(link, { value: location.href, readOnly: true, ariaLabel: words.invite });
  const copy = () => {
    link.select();
    // `navigator.clipboard` needs HTTPS, which a server on a local network lacks.
    if (document.execCommand("copy")) toast(words.copied);
  };
  return element(
    "section",
    "invitation",
    element("p", "", words.inviteHelp),
    link,
    button(words.copy, "", copy),
  );
}
