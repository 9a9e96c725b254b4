// The table's link, to send to friends.

import { linkToTable } from "./address.js";
import { toast } from "./dialogs.js";
import { button, element } from "./dom.js";
import { words } from "./words.js";

export function drawInvitation() {
  const link = element("input", "link");
  Object.assign(link, { value: linkToTable(), readOnly: true, ariaLabel: words.invite });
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
