"""Checks a client's recorded messages of one deal against the referee's full record of it."""

import re
from collections import Counter

# Every field that a message may have. A new one fails the check until it is listed here.
CARDS = re.compile(
    r"state\.deal\.(hand|bottom|hints\.\d+|players\.\d\.(hand|latest\.action))"
    r"|readings\.cards|review\.(players\.\d\.hand|moves\.\d+\.(cards|best))"
    r"|review\.steps\.\d+\.(action|hands\.\d)"
)
GROUP = r"group\.(kind|rank|length|size|value|grade|face)"
NO_CARDS = re.compile(
    r"\w+\.type|hello\..*|found\.(table|room)|seated\.(table|player|token)|refused\.(code|message)"
    r"|state\.(table|room|skill|you|number|can_review|paused|countdown|deal\.unseen\.\d+)"
    r"|state\.(commitment|deck\.(bottom|copies|shuffle))"
    r"|state\.deal\.proof\.(commitment|key|salt|variant|shuffle)"
    r"|state\.seats\.\d\.(name|score|ready|dealt_in|online|auto|before\.(name|score))"
    r"|state\.deal\.(step|phase|turn|seconds|multiplier|stake|landlord|wild|out_at)"
    r"|state\.deal\.choices\.\d\.(kind|action)"
    rf"|state\.deal\.players\.\d\.(left|factor|latest\.(kind|action|step|label|{GROUP}))"
    r"|(state\.deal|review)\.result\.(redeal|multiplier|base|(won|scores|notes)\.\d|factors\..*)"
    rf"|readings\.readings\.\d+\.(label|{GROUP})"
    r"|review\.(number|level|you|landlord|wild|out_at|players\.\d\.(name|(call_)?loss))"
    r"|review\.steps\.\d+\.(index|kind|player|action|auto|wild|face|label)"
    r"|review\.calls\.\d+\.(index|player|auto|kind|made|best|score|loss)"
    rf"|review\.moves\.\d+\.(index|player|win|loss|auto|forced|best_label|(best_)?{GROUP})"
)
DIGITS_BY_RANK = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1, 2, 14, 15]


def card_fields(value, path):
    """Each list of cards, with its path."""
    if isinstance(value, list) and CARDS.fullmatch(path):
        yield path, value
    elif isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from card_fields(item, f"{path}.{key}")
    else:
        assert NO_CARDS.fullmatch(path), f"unknown field {path}"
        assert not re.match(r"ddz\d+:", str(value)), f"a saved game in {path}"


class Moment:
    """The table after some actions, as one viewer may know it."""

    def __init__(self, events, step, viewer):
        deal = events[0]
        self.hands = [Counter(player["hand"]) for player in deal["players"]]
        self.played = [Counter() for _ in self.hands]
        self.bottom, self.open = Counter(), {viewer}
        self.is_over, self.wild = False, None
        for event in (event for event in events if event["index"] <= step):
            player, self.wild = event.get("player"), event.get("wild", self.wild)
            if event["type"] == "landlord":
                self.hands[player - 1] += Counter(deal["bottom"])
                if len(self.hands) < 4 or viewer == player:
                    self.bottom = Counter(deal["bottom"])
            elif event["type"] == "show":
                self.open.add(player)
            elif event["type"] == "play":
                self.hands[player - 1] -= Counter(event["cards"])
                self.played[player - 1] += Counter(event["cards"])
            elif event["type"] == "over":
                self.is_over = True
        self.own = self.hands[viewer - 1] if viewer else Counter()

    def allowed(self, path):
        if path.startswith("review"):
            return sum(self.played + self.hands, Counter()) if self.is_over else Counter()
        if found := re.fullmatch(r"state\.deal\.players\.(\d)\.(.*)", path):
            at = int(found[1])
            if found[2] != "hand":
                return self.played[at]
            return self.hands[at] if self.is_over or at + 1 in self.open else Counter()
        return self.bottom if path.endswith("bottom") else self.own

    def unseen(self):
        """What the deck holds beyond the viewer's hand and the cards played: dead cards too."""
        decks = 2 if len(self.hands) == 4 else 1
        absent = [3, 4] if len(self.hands) == 2 else []
        seen = Counter(id & 15 for id in sum(self.played, self.own).elements())
        return [
            0 if digit in absent else decks * (1 if digit > 13 else 4) - seen[digit]
            for digit in DIGITS_BY_RANK
        ]


def assert_nothing_hidden(messages, events, viewer):
    """`viewer` is the player whose hand the client may see, or None for a watcher."""
    moment, steps = Moment(events, 0, None), set()
    for message in messages:
        if deal := message["type"] == "state" and message.get("deal"):
            moment = Moment(events, deal["step"], viewer)
            assert deal.get("wild") == moment.wild, "a wild rank before it is drawn"
            assert "proof" not in deal or moment.is_over, "the key before the end"
            steps.add(deal["step"])
            assert deal.get("unseen", moment.unseen()) == moment.unseen(), "the counter"
        for path, cards in card_fields(message, message["type"]):
            assert Counter(cards) <= moment.allowed(path), f"hidden cards in {path}: {cards}"
    assert moment.is_over and len(steps) > 2, "the recording lacks most of the deal"
