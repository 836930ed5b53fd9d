"""Random small games, held to a brute force that shares nothing with the engine."""

import itertools
import json
import random

import pytest

import punchboard
from punchboard.core.findings import Findings
from punchboard.rules.setup.prove import prove_setup
from support.games import make_game

COLOURS = ("red", "blue", "green")
SPACES = [f"{column}{row}" for row in (1, 2) for column in "ABC"]


def gap(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1]))


def random_selector(dice, deep=True):
    choices = [{"colour": dice.choice(COLOURS)}] * 3 + [{"colour": dice.sample(COLOURS, 2)}]
    if deep:
        inner = random_selector(dice, deep=False)
        choices += [{"not": inner}, {"next_to": inner}, {**inner, "row": dice.randint(1, 2)}]
        choices += [{"any_of": [inner, {"column": "A"}]}, {"empty": True}]
    return dice.choice(choices)


def random_rule(dice):
    these, others = random_selector(dice), random_selector(dice)
    bound = {dice.choice(["at_least", "at_most", "exactly"]): dice.randint(1, 2)}
    per = dice.choice(["row", "column", "colour"])
    return dice.choice(
        [
            {"apart": {"these": these}},
            {"apart": {"these": these, "from": others, "distance": dice.randint(2, 3)}},
            {"beside": {"these": these, "one_of": others}},
            {"connected": {"these": these}},
            {"spaces": {"these": these, **bound}},
            {"spaces": {"these": these, "per": per, **bound}},
            {"spaces": {"these": these, "per": per, "among": others, **bound}},
        ]
    )


def field(board, space, name):
    return {"row": int(space[1]), "column": space[0], "colour": board.get(space)}[name]


def picks(board, selector):
    found = set(SPACES)
    for key, value in selector.items():
        if key == "not":
            found -= picks(board, value)
        elif key == "next_to":
            near = picks(board, value)
            found = {s for s in found if any(gap(s, other) == 1 for other in near)}
        elif key == "any_of":
            found &= set().union(*(picks(board, inner) for inner in value))
        elif key == "empty":
            found -= set(board)
        else:
            wanted = value if isinstance(value, list) else [value]
            found = {s for s in found if field(board, s, key) in wanted}
    return found


def holds(board, rule):
    ((kind, test),) = rule.items()
    these = picks(board, test["these"])
    if kind == "apart":
        others = picks(board, test.get("from", test["these"]))
        return not any(0 < gap(a, b) < test.get("distance", 2) for a in these for b in others)
    if kind == "beside":
        return these <= picks(board, {"next_to": test["one_of"]})
    if kind == "connected":
        group = set(sorted(these)[:1])
        for _ in SPACES:
            group |= {s for s in these if any(gap(s, member) == 1 for member in group)}
        return group == these
    numbers = [len(these)]
    if per := test.get("per"):
        values = {field(board, s, per) for s in picks(board, test.get("among", {}))} - {None}
        numbers = [sum(field(board, s, per) == value for s in these) for value in values]
    least, most = (test.get("exactly", test.get(*end)) for end in (("at_least", 0), ("at_most", 9)))
    return all(least <= number <= most for number in numbers)


def random_game(tmp_path, seed):
    """The game, its rules, and every way to lay its tiles out."""
    dice = random.Random(seed)
    box = {colour: dice.randint(2, 3) for colour in COLOURS}
    count = dice.randint(4, 6)
    rules = {f"r{n}": random_rule(dice) for n in range(dice.randint(1, 4))}
    manifest = {
        "name": "Random",
        "components": {
            "tiles": {"kind": "parts", "items": [{"colour": c, "count": n} for c, n in box.items()]}
        },
        "boards": {"grid": {"rows": 2, "columns": 3}},
        "rules": rules,
        "setup": {"lay": {"take": "tiles", "to": "grid", "count": count}},
    }
    boards = [
        dict(zip(spaces, colours, strict=True))
        for spaces in itertools.combinations(SPACES, count)
        for colours in itertools.product(COLOURS, repeat=count)
        if all(colours.count(colour) <= box[colour] for colour in COLOURS)
    ]
    return punchboard.load(make_game(tmp_path, json.dumps(manifest))), rules, boards


@pytest.mark.parametrize("seed", range(40))
def test_the_solver_agrees_with_brute_force_and_names_a_smallest_clash(tmp_path, seed):
    game, rules, boards = random_game(tmp_path, seed)
    kept = {frozenset(name for name in rules if holds(board, rules[name])) for board in boards}
    prove_setup(game.game, findings := Findings())
    if frozenset(rules) in kept:
        assert not list(findings)
        dealt = punchboard.deal(game, seed).to_json()
        assert punchboard.validate(game, dealt).ok
        board = {space: pieces[0]["colour"] for space, pieces in dealt["steps"]["lay"].items()}
        assert board in boards
        assert all(holds(board, rule) for rule in rules.values())
        return
    clashes = [
        set(chosen)
        for size in range(1, len(rules) + 1)
        for chosen in itertools.combinations(rules, size)
        if not any(peaceful.issuperset(chosen) for peaceful in kept)
    ]
    (finding,) = findings
    assert finding.code == "impossible"
    assert set(finding.data["rules"]) in clashes
    assert len(finding.data["rules"]) == len(clashes[0])


@pytest.mark.parametrize("seed", range(100, 115))
def test_validate_names_just_the_rules_that_a_setup_breaks(tmp_path, seed):
    game, rules, boards = random_game(tmp_path, seed)
    for board in random.Random(seed).sample(boards, 8):
        report = punchboard.validate(game, {"steps": {"lay": board}})
        broken = [name for name, rule in rules.items() if not holds(board, rule)]
        assert [(f.code, f.data["rule"]) for f in report.findings] == [
            ("rule-failed", name) for name in broken
        ]


@pytest.mark.parametrize("seed", range(200, 215))
def test_a_verdict_on_a_partial_setup_is_true_of_every_way_to_finish_it(tmp_path, seed):
    game, rules, boards = random_game(tmp_path, seed)
    dice = random.Random(seed)
    for board in dice.sample(boards, 4):
        hidden = dice.sample(sorted(board), 2)
        partial = {space: "?" if space in hidden else colour for space, colour in board.items()}
        report = punchboard.validate(game, {"steps": {"lay": partial}})
        verdicts = {finding.data["rule"]: finding.code for finding in report.findings}
        for name, rule in rules.items():
            if verdicts.get(name) != "unchecked":
                assert holds(board, rule) == (name not in verdicts)


def can_stall(deck, offer, players, face_up):
    """Plays every shuffle and every choice. A player is (money, pieces still needed)."""
    if len(offer) < face_up and deck:
        return any(
            can_stall(deck[:i] + deck[i + 1 :], (*offer, deck[i]), players, face_up)
            for i in {deck.index(price) for price in deck}
        )
    moves = {
        (players.index(player), offer.index(price))
        for player in players
        for price in offer
        if player[1] and price <= player[0]
    }
    if not moves:
        return any(needed for _, needed in players)
    for seat, i in moves:
        after = list(players)
        after[seat] = (players[seat][0] - offer[i], players[seat][1] - 1)
        if can_stall(deck, offer[:i] + offer[i + 1 :], tuple(after), face_up):
            return True
    return False


@pytest.mark.parametrize("seed", range(20))
def test_dead_ends_agree_with_playing_every_draft(tmp_path, seed):
    dice = random.Random(seed)
    prices = tuple(dice.choice([1, 2, 3, 5]) for _ in range(dice.randint(4, 6)))
    budget, face_up = dice.randint(4, 9), dice.randint(1, 3)
    step = {"draft": "ships", "face_up": face_up, "price": "cost", "budget": budget, "each": 2}
    items = [{"name": f"Ship {n}", "cost": price} for n, price in enumerate(prices)]
    manifest = {"name": "D", "players": 2, "components": {"ships": {"items": items}}}
    game = punchboard.load(make_game(tmp_path, json.dumps({**manifest, "setup": {"hire": step}})))
    prove_setup(game.game, findings := Findings())
    stalls = can_stall(prices, (), ((budget, 2),) * 2, face_up)
    assert [finding.code for finding in findings] == ["dead-end"] * stalls


def runs_out(deck, steps, shuffles):
    """`shuffles` is `any` or `all`."""
    if not steps:
        return False
    (colours, count), *later = steps
    fitting = [i for i, colour in enumerate(deck) if colour in colours]
    return len(fitting) < count or shuffles(
        runs_out([colour for i, colour in enumerate(deck) if i not in drawn], later, shuffles)
        for drawn in itertools.combinations(fitting, count)
    )


@pytest.mark.parametrize("seed", range(25))
def test_running_out_agrees_with_trying_every_shuffle(tmp_path, seed):
    dice = random.Random(seed)
    deck = [colour for colour in COLOURS for _ in range(dice.randint(2, 3))]
    steps = [(dice.sample(COLOURS, dice.randint(1, 3)), dice.randint(1, 2)) for _ in range(3)]
    setup = {
        f"s{n}": {"take": "deck", "which": {"colour": colours}, "to": f"p{n}", "count": count}
        for n, (colours, count) in enumerate(steps)
    }
    items = [{"colour": colour, "count": deck.count(colour)} for colour in COLOURS]
    manifest = {"name": "R", "components": {"deck": {"items": items}}, "setup": setup}
    game = punchboard.load(make_game(tmp_path, json.dumps(manifest)))
    prove_setup(game.game, findings := Findings())
    assert {finding.code for finding in findings} == (
        {"runs-out"} if runs_out(deck, steps, any) else set()
    )
    assert findings.ok != runs_out(deck, steps, all)
