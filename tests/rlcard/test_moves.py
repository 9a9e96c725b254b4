"""The default rules against RLCard's, through the Lua module."""

import random
import subprocess
from pathlib import Path
from types import SimpleNamespace

from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import CARD_TYPE, get_gt_cards

RANKS = "3456789TJQKA2BR"
DECK = RANKS[:13] * 4 + "BR"
PLAYS = sorted(CARD_TYPE[0])


def text(cards):
    return "".join(sorted(cards, key=RANKS.index))


def our_moves(questions):
    script = Path(__file__).with_name("moves.lua")
    output = subprocess.check_output(["lua5.4", script], input="\n".join(questions), text=True)
    return [sorted(line.split()) for line in output.splitlines()]


def random_hand(rng):
    """Half are drawn from a few neighbouring ranks, where the planes and bombs are."""
    start = rng.randrange(10)
    dense = [card for card in DECK if card in RANKS[start : start + 7]]
    deck = rng.choice([DECK, dense])
    return text(rng.sample(deck, min(len(deck), rng.choice([20, 20, 17, rng.randint(1, 20)]))))


def their_replies(hand, last):
    cards = [SimpleNamespace(rank="" if c in "BR" else c, suit=f"{c}J") for c in hand]
    replies = get_gt_cards(SimpleNamespace(current_hand=cards), SimpleNamespace(played_cards=last))
    return sorted(set(replies) - {"pass"})


def test_every_play_in_the_table_is_legal():
    assert len(PLAYS) == 27_471
    for play, moves in zip(PLAYS, our_moves(PLAYS), strict=True):
        assert play in moves
        assert all(move in CARD_TYPE[0] for move in moves), play


def test_leads():
    rng = random.Random(1)
    hands = [random_hand(rng) for _ in range(2000)]
    for hand, moves in zip(hands, our_moves(hands), strict=True):
        assert moves == sorted(DoudizhuJudger.playable_cards_from_hand(hand)), hand


def test_replies():
    rng = random.Random(2)
    cases = []
    for _ in range(2000):
        leads = sorted(DoudizhuJudger.playable_cards_from_hand(random_hand(rng)))
        cases.append((random_hand(rng), rng.choice(leads)))
    answers = our_moves(f"{hand} {last}" for hand, last in cases)
    for (hand, last), moves in zip(cases, answers, strict=True):
        assert moves == their_replies(hand, last), (hand, last)
