import pytest

from support.games import make_game, run

GAME = """
name: Harbour
players: 2-4
values: {agents: {by_players: {2: 4, 3-4: 3}}}
components:
  deck:
    items:
      - {name: Lighthouse, text: Look at the top card., count: 2}
      - {name: Smuggler, text: Steal a coin from the lighthouse keeper.}
terms: {Exhausted: Turned sideways.}
tables:
  fame: {over: 1-9, rows: {1-4: nobody, 5-9: legend}}
rules:
  agents: {text: "Each player takes {{ agents }} agents."}
"""


@pytest.mark.parametrize(
    ("query", "kind", "title"),
    [
        ("lighthouse", "piece", "Lighthouse"),
        ("lihgthose", "piece", "Lighthouse"),
        ("what is exausted", "term", "Exhausted"),
        ("steal", "piece", "Smuggler"),
        ("legend", "table", "Fame"),
    ],
)
def test_the_best_answer_comes_first_despite_typos(tmp_path, query, kind, title):
    first = run("rules", make_game(tmp_path, GAME), query, "--json").json["results"][0]
    assert (first["kind"], first["title"]) == (kind, title)


def test_values_follow_the_player_count(tmp_path):
    game = make_game(tmp_path, GAME)
    assert "takes 4 agents" in run("rules", game, "how many agents", "--players", 2).out
    default = run("rules", game, "agents").out
    assert "takes 3 agents" in default
    assert "For 4 players" in default


def test_a_question_with_no_answer_says_what_there_is(tmp_path):
    (finding,) = run("rules", make_game(tmp_path, GAME), "zeppelin", "--json").findings("no-match")
    assert "Exhausted" in finding["hint"]
