import json

import pytest
from pypdf import PdfReader

from support.games import make_game, run
from support.pdfs import page_texts, render
from support.sheets import assert_behind, labelled_game, read_sides, seen_through

PIXELS = 12


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path / "config"))
    return tmp_path / "config/printers.json"


def line_middles(strip):
    levels = strip.convert("L").tobytes()
    runs = []
    for at, level in enumerate(levels):
        if level < 250:
            if not runs or runs[-1][-1][0] != at - 1:
                runs.append([])
            runs[-1].append((at, 255 - level))
    return [sum(a * w for a, w in run) / sum(w for _, w in run) / PIXELS for run in runs]


def read_against_the_light(sheet, flip, drift):
    """The numbers beside the lines that meet, on a printer that moves backs by `drift`."""
    front, back = (render(sheet, page, PIXELS * 25.4) for page in (0, 1))
    width, height = front.size
    moved = (1, 0, -drift.real * PIXELS, 0, 1, -drift.imag * PIXELS)
    back = back.transform(back.size, 0, moved, fillcolor="white").transpose(flip == "short")
    across = [(0, y * PIXELS, width, y * PIXELS + 1) for y in (28, 38)]
    down = [(x * PIXELS, 68 * PIXELS + 3, x * PIXELS + 1, height - 35 * PIXELS) for x in (32, 42)]
    readings = []
    for on_front, on_back in (across, down):
        fixed, sliding = line_middles(front.crop(on_front)), line_middles(back.crop(on_back))
        assert len(fixed) == len(sliding) == 25
        best = min(range(25), key=lambda n: min(abs(fixed[n] - other) for other in sliding))
        readings.append(best / 4 - 3)
    return readings


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("size", "width", "count"), [("63x88", 63, 9), ("88x63", 88, 9)])
def test_readings_from_a_drifting_printer_cure_its_drift(tmp_path, flip, size, width, count):
    drift, scale, centre = 1.5 - 0.75j, (0.99, 1.006), 105 + 148.5j
    assert run("calibrate", "-o", tmp_path, "--flip", flip).code == 0
    sheet = tmp_path / "calibration.pdf"
    assert "ACROSS" in page_texts(sheet)[0]
    across, down = read_against_the_light(sheet, flip, drift)
    rulers = f"{150 * scale[0]:.1f},{150 * scale[1]:.1f}"
    assert (
        run("calibrate", "--flip", flip, "--offset", f"{across},{down}", "--rulers", rulers).code
        == 0
    )

    game = make_game(tmp_path, labelled_game((count, True, f"size: {size}")))
    assert run("build", game, "-o", tmp_path / "out", "--flip", flip).code == 0
    front, back = read_sides(tmp_path / "out/cards.pdf")
    assert front.height > front.width

    def printed(label, shift):
        off = label.at - centre
        return label._replace(at=centre + complex(off.real * scale[0], off.imag * scale[1]) + shift)

    backs = {label.text: printed(label, drift) for label in back.labels}
    for label in front.labels:
        behind = backs[f"B{label.text[1:]}"]
        assert_behind(printed(label, 0), behind, width, lambda at: seen_through(at, back, flip))


def test_builds_use_the_latest_printer_unless_another_is_named(tmp_path):
    game = make_game(tmp_path, labelled_game((1, True, "kind: cards")))

    def back_at(*flags):
        assert run("build", game, "-o", tmp_path / "out", *flags).code == 0
        return read_sides(tmp_path / "out/cards.pdf")[1].labels[0].at

    plain = back_at()
    run("calibrate", "--printer", "home", "--offset", "1,0")
    run("calibrate", "--printer", "work", "--offset", "-2,0.5")
    assert back_at() - plain == pytest.approx(-2 + 0.5j, abs=0.02)
    assert back_at("--printer", "home") - plain == pytest.approx(1, abs=0.02)
    assert back_at("--offset", "0,3") - plain == pytest.approx(3j, abs=0.02)
    assert back_at("--printer", "none") == plain
    assert "did you mean 'home'" in run("build", game, "--printer", "hom").err
    left = run("calibrate", "--forget", "work", "--json").json["printers"]
    assert [printer["name"] for printer in left] == ["home"]


def test_the_sheet_asks_for_the_flip_that_it_measures(tmp_path):
    run("calibrate", "-o", tmp_path / "test.pdf", "--flip", "short", "--paper", "letter")
    preferences = PdfReader(tmp_path / "test.pdf").trailer["/Root"]["/ViewerPreferences"]
    assert preferences["/Duplex"] == "/DuplexFlipShortEdge"


def test_rulers_shrunk_by_fit_to_page_are_refused(config):
    result = run("calibrate", "--rulers", "142,142")
    assert (result.code, config.exists()) == (2, False)
    assert "Actual size" in result.err


@pytest.mark.parametrize("content", ["{", "[]", json.dumps({"format": 99, "printers": {}})])
def test_a_damaged_or_newer_calibration_is_reported_and_left_alone(config, content):
    config.parent.mkdir()
    config.write_text(content)
    assert run("calibrate", "--offset", "1,1", "--json").findings("bad-calibration")
    assert config.read_text() == content
