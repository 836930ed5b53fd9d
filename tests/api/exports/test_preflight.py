import pytest
from PIL import Image, ImageChops

from punchboard.core.bundled import bundled
from support.exports import Exported, export
from support.games import run
from support.pdfs import page_texts, render
from support.pictures import saved, svg


def game(element, component=""):
    return f"""
components:
  deck: {{front: "{{{{ look }}}}", {component} items: [{{name: Fine, look: base}},
    {{name: Oops, look: own}}]}}
layouts: {{own: {{elements: {{it: {{{element}}}}}}}}}
"""


PICTURES = {f"p{n}_png": saved(Image.new("RGB", (n, n), "teal")) for n in (100, 250, 300)}
TEXT = "text: HIH, size: 10, box: "
INKY = 'shape: rect, box: [9, 9, 9, 9], fill: "cmyk(100,100,100,100)"'


@pytest.mark.parametrize(("path", "flaws"), [("M0 9H40", ["hairline"]), ("M0 9H40V30Z", [])])
def test_a_fine_stroke_is_a_hairline_unless_it_edges_its_own_fill(tmp_path, path, flaws):
    art = svg(f'<path d="{path}" stroke="black" stroke-width="0.02"/>')
    done = export(tmp_path, game("image: a.svg, box: [9, 9, 40, 40]"), "print-shop", a_svg=art)
    assert done.codes == flaws


@pytest.mark.parametrize(
    ("code", "actual", "bad", "good"),
    [
        ("low-resolution", 250, "image: p250.png, box: [9, 9, 1in, 1in]", ("250", "300")),
        ("low-resolution", 100, "image: p100.png, box: [9, 9, 1in, 1in]", ("100", "300")),
        ("outside-safe-area", 2.3, TEXT + "[2, 9, 30, 9]", ("[2,", "[3,")),
        ("tiny-type", 5, "text: Hi, size: 5, box: [9, 9, 30, 9]", ("5", "6")),
        ("hairline", 0.14, "shape: rect, box: [9, 9, 9, 9], stroke_width: 0.05", ("05", "09")),
    ],
)
def test_a_flaw_names_its_piece_and_row_and_goes_once_cured(tmp_path, code, actual, bad, good):
    done = export(tmp_path, game(bad), "svg", **PICTURES)
    finding = done.finding(code)
    assert done.codes == [code] and finding["severity"] == "warning"
    assert "'Oops' in deck" in finding["message"] and (finding["line"], finding["item"]) == (5, 1)
    assert finding["actual"] == pytest.approx(actual, rel=0.07)
    [text] = page_texts(done.folder / "proof.pdf")
    assert finding["hint"] in text
    cured = export(tmp_path, game(bad.replace(*good)), "svg")
    assert not cured.codes and "proof.pdf" not in cured.contents()


def test_the_proof_boxes_the_flaw_where_it_is(tmp_path):
    centres = []
    for top in (10, 70):
        done = export(tmp_path, game(f"text: Hi, size: 5, box: [9, {top}, 30, 9]"), "svg")
        red, green, _ = render(done.folder / "proof.pdf", 0, 50.8).crop((0, 0, 420, 392)).split()
        box = ImageChops.subtract(red, green, offset=-100).getbbox()
        centres.append((box[1] + box[3]) / 2)
    assert centres[1] - centres[0] == pytest.approx(60 * 165 / 88.9 * 2, abs=2)


def test_the_safe_area_follows_a_shaped_cut(tmp_path):
    corner = TEXT + "[4, 4, 30, 9]"
    assert not export(tmp_path, game(corner, "size: 60,"), "svg").codes
    assert export(tmp_path, game(corner, "size: 60, shape: circle,"), "svg").codes == [
        "outside-safe-area"
    ]


def test_an_error_keeps_the_earlier_export_and_still_gives_a_proof(tmp_path):
    shop = tmp_path / "strict-shop.yaml"
    shop.write_text("extends: print-shop\nerrors: [too-much-ink]")
    earlier = export(tmp_path, game(TEXT + "[1, 9, 30, 9]"), shop).contents()
    stopped = export(tmp_path, game(INKY), shop, status=1)
    assert stopped.finding("too-much-ink")["actual"] == 400
    proof = stopped.folder / "rejected-proof.pdf"
    assert stopped.result.json["proof"] == str(proof) and "400% ink" in page_texts(proof)[0]
    assert stopped.contents() == {**earlier, proof.name: proof.read_bytes()}
    cured = export(tmp_path, game(INKY.replace("100,100,100", "60,40,40")), shop)
    assert set(cured.contents()) == {"deck.pdf", "specification.pdf"}


def test_strict_stops_on_a_warning_and_a_wrong_count_stops_anyway(tmp_path):
    near = export(tmp_path, game(TEXT + "[1, 9, 30, 9]"), "png", "--strict", status=1)
    assert list(near.contents()) == ["rejected-proof.pdf"]
    wrong = export(tmp_path / "b", game(TEXT + "[9, 9, 30, 9]", "total: 3,"), "png", status=1)
    assert wrong.codes == ["total-mismatch"] and not wrong.folder.exists()


@pytest.mark.parametrize("starter", ["blank", "board", "cards"])
def test_starters_export_without_a_warning_and_the_same_each_time(tmp_path, monkeypatch, starter):
    monkeypatch.chdir(tmp_path)
    run("new", "g", "--starter", starter)
    first = run("export", "g", "--to", "print-shop", "--strict")
    assert first.code == 0 and "specification.pdf" in first.out
    run("export", "g", "--to", "print-shop", "-o", "again")
    one, other = (Exported(first, tmp_path / f) for f in ("output/g/print-shop", "again"))
    assert one.contents() == other.contents() != {}


def test_built_in_layouts_pass_the_strictest_preflight(tmp_path):
    sizes = {"counter": 16, "token": 25, "terrain": 50, "letter-tile": 19, "standee": "25x38"}
    sizes |= {"mat": "190x130", "money": "100x50", "score-pad": "95x135", "secret-pad": "95x135"}
    fields = "{name: Sample, text: Draw a card., cost: 2, value: 3, rank: Q, suit: H, letter: A}"
    names = [p.stem for p in bundled("layouts", "faces").glob("*.yaml") if "auto" not in p.stem]
    lines = [
        f"  c{n}: {{front: {name}, items: [{fields}], size: {sizes.get(name, 'poker')}, "
        f"kind: {'tiles' if name in sizes else 'cards'}}}\n"
        for n, name in enumerate(sorted(set(names) - {"picture"}))
    ]
    (tmp_path / "own.yaml").write_text("extends: svg\nsafe: 0.125in\nink_limit: 240")
    assert not export(tmp_path, "components:\n" + "".join(lines), tmp_path / "own.yaml").codes
