"""Deals recorded from the server, and a page that is shown their messages without one."""

from web_server import is_over

FAKE_SOCKET = """
window.WebSocket = class {
  constructor() { window.feed = (message) => this.onmessage({ data: JSON.stringify(message) }); }
  send() {}
  close() {}
};
// Nothing then waits for a pong, or for buttons to settle.
window.setTimeout = () => 0;
"""


def boldest_action(deal):
    """It makes the highest bid and double, shows the hand before the lead, and plays hints."""
    actions = [choice["action"] for choice in deal["choices"]]
    if deal["phase"] != "playing":
        return [action for action in actions if action != "show"][-1]
    return "show" if "show" in actions else (deal["hints"] or actions)[0]


def record_deal(server, room, language):
    """One person's messages, from the invitation to the review."""
    client = server.connect(language)
    client.open(room, ready=False)
    client.until("state")
    client.send("ready")
    while not is_over(message := client.receive()):
        assert message["type"] != "refused", message
        if message["type"] == "readings":
            client.send("act", action=message["cards"], declared=message["readings"][0]["group"])
        elif message.get("deal", {}).get("turn") == 1:
            client.send("act", action=boldest_action(message["deal"]))
    client.send("review")
    client.until("review")
    return client.received


class Replay:
    def __init__(self, page, url):
        self.page = page
        page.add_init_script(FAKE_SOCKET)
        page.goto(url)

    def show(self, message):
        self.page.evaluate("message => feed(message)", message)
