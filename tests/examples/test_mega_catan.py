"""Mega Catan keeps to its designer's figures, and its maps pass a check of their own."""

import copy
import math
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import pytest

import punchboard

GAME = Path(__file__).parents[2] / "components" / "mega-catan"
BEARINGS = {"e": 0, "se": 60, "sw": 120, "w": 180, "nw": 240, "ne": 300}
CORNERS = {"se": 30, "s": 90, "sw": 150, "nw": 210, "n": 270, "ne": 330}
SIDE = 1 / math.sqrt(3)
HOT, COLD = (6, 8), (2, 12)


def spot(name):
    """Where a hex, an edge's middle or a corner lies, with hexes one unit apart."""
    cell, *site = name.split("-")
    row = int(cell[1:])
    x, y = ord(cell[0]) + (row % 2 == 0) / 2, row * math.sqrt(3) / 2
    if not site:
        return x, y
    reach, degrees = (0.5, BEARINGS[site[1]]) if site[0] == "edge" else (SIDE, CORNERS[site[1]])
    return x + reach * math.cos(math.radians(degrees)), y + reach * math.sin(math.radians(degrees))


def within(one, other, reach):
    return math.dist(spot(one), spot(other)) < reach + 0.01


def groups(hexes):
    found = []
    for one in hexes:
        touching = [group for group in found if any(within(one, other, 1) for other in group)]
        found = [group for group in found if group not in touching] + [{one}.union(*touching)]
    return sorted(found, key=len, reverse=True)


@pytest.fixture(scope="module")
def deals():
    games = [punchboard.load(GAME, players=players) for players in (3, 4, 6)]
    return [(game, punchboard.deal(game, seed).to_json()) for seed, game in enumerate(games)]


def test_the_goal_is_28_28_25_or_23_points():
    game = punchboard.load(GAME)
    assert {n: game.at(n).values["goal"] for n in game.player_counts} == {
        3: 28,
        4: 28,
        5: 25,
        6: 23,
    }
    assert game.game.components["wonders"].total == 6


def test_dealt_maps_keep_every_rule_of_the_land(deals):
    for _, deal in deals:
        land = {space: pieces[0] for space, pieces in deal["steps"]["terrain"].items()}
        number = {space: pieces[0]["number"] for space, pieces in deal["steps"]["numbers"].items()}
        of = {
            kind: {space for space, tile in land.items() if tile["terrain"] == kind}
            for kind in ("trade", "gold", "desert")
        }
        waste = {space for space, tile in land.items() if tile["name"] == "Wasteland"}
        hot, cold = ({s for s in number if number[s] in kind} for kind in (HOT, COLD))
        main = groups(land)[:3]
        assert len(land) >= 60
        assert set(number) == set(land) - of["trade"] - of["desert"]
        for island in main:
            assert len(island & of["trade"]) == 1
            assert not island & of["gold"]
            assert any(land[space]["name"].startswith("River") for space in island)
            assert 1 <= len(island & hot) <= 3
        assert not of["gold"] & (hot | cold)
        assert max(Counter(land[space]["terrain"] for space in hot).values()) <= 2
        assert len(groups(hot)) == len(hot)
        assert len(groups(cold)) == len(cold)
        assert len(groups(waste)) == 1
        assert not any(within(one, other, 1) for one in waste for other in cold)
        assert of["desert"] > waste
        straits = deal["steps"]["straits"]
        assert not any(within(space, strait, 3) for space in waste for strait in straits)
        joined = {
            tuple(n for n, island in enumerate(main) if any(within(s, h, 0.87) for h in island))
            for s in straits
        }
        assert [len(pair) for pair in joined] == [2, 2]


def test_harbours_fish_and_starts_are_legal(deals):
    for game, deal in deals:
        steps = deal["steps"]
        main = set().union(*groups(steps["terrain"])[:3])
        waste = [s for s, tiles in steps["terrain"].items() if tiles[0]["name"] == "Wasteland"]
        # A ground's outer corner is half a side from a harbour's middle if they share it.
        assert not any(within(h, f, 0.77) for h in steps["harbours"] for f in steps["fish"])
        starts = [*steps["settlements"], *steps["cities"]]
        assert len(starts) == 2 * game.players
        for start in starts:
            assert any(within(start, space, SIDE) for space in main)
            assert not any(within(start, space, SIDE) for space in waste)
            assert not any(within(start, strait, SIDE / 2) for strait in steps["straits"])
        assert not any(within(one, other, SIDE) for one, other in combinations(starts, 2))
        assert [len(coins) for coins in steps["gold"].values()] == [5] * game.players


def test_maps_vary_and_are_no_more_clumped_than_a_shuffle(deals):
    maps = [{s: t[0]["terrain"] for s, t in deal["steps"]["terrain"].items()} for _, deal in deals]
    for one, other in pairwise(maps):
        assert sum(one[space] == other[space] for space in one) < len(one) / 2
    borders = [pair for pair in combinations(maps[0], 2) if within(*pair, 1)]
    alike = [land[one] == land[other] for land in maps for one, other in borders]
    # A fair shuffle of these hexes matches about 14 borders in 100.
    assert sum(alike) / len(alike) < 0.25


def test_a_gold_field_moved_onto_a_main_island_is_caught(deals):
    game, deal = deals[0]
    assert punchboard.validate(game, deal).ok
    changed = copy.deepcopy(deal)
    land = changed["steps"]["terrain"]
    gold = next(space for space in land if land[space][0]["terrain"] == "gold")
    forest = next(s for s in sorted(groups(land)[0]) if land[s][0]["terrain"] == "forest")
    land[gold], land[forest] = land[forest], land[gold]
    broken = {f.data.get("rule"): f for f in punchboard.validate(game, changed).findings}
    assert broken["gold-offshore"].data["spaces"] == [forest]
