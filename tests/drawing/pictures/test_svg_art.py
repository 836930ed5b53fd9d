import base64
import gzip
import io
import random
import socket

import pytest
import resvg_py
from PIL import Image, ImageChops

from punchboard.core.bundled import bundled
from punchboard.core.colours import BLACK, Colour
from punchboard.core.findings import Fault, Findings
from punchboard.core.folder import Asset, Folder
from punchboard.drawing.pictures.album import Album
from punchboard.drawing.pictures.svg import raster
from punchboard.drawing.pictures.svg.document import read_document
from punchboard.drawing.pictures.svg.syntax import NotPlain
from punchboard.drawing.pictures.svg.vector import draw_document
from punchboard.drawing.scene import Picture
from support.colours import BLUE, RED, WHITE
from support.pictures import INCH_SQUARE, ROW, album_of, halves, printed, saved, svg

FLAG = saved(halves("RGB", RED, BLUE), "PNG")
STOPS = '<stop offset="10%" stop-color="red"/><stop offset=".9" style="stop-color:#00f"/>'
SQUARE = '<rect x="10" y="10" width="60" height="40"/>'
PLAIN = {
    "lines": '<path d="M10 10h50v20L90,90 40 70zm5 40l-9 30 20-5" fill="teal"/>',
    "curves": '<path d="M5 50C5 5 50 5 50 30s40 40 45-10q0 70-30 60T30 80t-25-5z"/>',
    "arcs": '<path d="M20 40a25 15 30 1020-20zM50 70a5 5 0 0140 0A30 20 0 0 1 50 70"/>',
    "terse numbers": '<path d="M1e1.5e1 9e1 20.5.5e2 9E1z"/>',
    "shapes": '<rect x="5%" y="5" width="60" height="30" rx="25" ry="9"/><circle cx="75" cy="70" '
    'r="20" fill="#f80"/><ellipse cx="25" cy="60" rx="20" ry="9"/>'
    '<polygon points="5,95 50,95 9,75"/>',
    "strokes": '<g stroke="navy" stroke-width="8" fill="none"><polyline points="10,40 30,10 50,40" '
    'stroke-linejoin="round" stroke-linecap="square"/><path d="M60 60L70 30 75 60"/>'
    '<line x1="5" y1="80" x2="95" y2="80" stroke-dasharray="12 6"/></g>',
    "even-odd": '<path fill-rule="evenodd" d="M10 10H90V90H10zM30 30H70V70H30z"/>',
    "transforms": f'<g transform="translate(20,10) rotate(20 30 30)"><g transform="skewX(15),'
    f'scale(.8 1.2)">{SQUARE}</g></g>',
    "opacity": f'<g opacity=".5">{SQUARE}<circle cx="60" cy="50" r="30" fill="red"/></g>',
    "translucent paint": '<circle cx="50" cy="50" r="30" fill="rgba(255,0,0,.5)" stroke="blue" '
    'stroke-width="20" stroke-opacity="40%"/>',
    "style sheet": "<style>/* a */.a,.b{fill:red} rect{fill:blue} #c{display:none}</style>"
    f'{SQUARE}<circle class="b" fill="lime" cx="70" cy="70" r="20"/><circle id="c" r="90"/>',
    "copies": '<defs><symbol id="s" viewBox="0 0 2 1"><circle cx="1" r="1"/></symbol></defs>'
    '<use xlink:href="#s" width="50" height="50" fill="red"/><use href="#s" y="40"/>',
    "clip": '<clipPath id="c"><circle cx="40" cy="40" r="25"/></clipPath>'
    f'<g clip-path="url(#c)" transform="translate(20 20)">{SQUARE}</g>',
    "linear gradient": f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="b" '
    'href="#a" y2="1"/><ellipse cx="50" cy="50" rx="48" ry="25" fill="url(#b)"/>',
    "radial gradient": f'<radialGradient id="a">{STOPS}</radialGradient>'
    '<circle cx="50" cy="50" r="45" fill="url(#a)"/>',
    "stroke behind": f'<g stroke="red" stroke-width="14" paint-order="stroke">{SQUARE}</g>',
    "overhang": '<circle cx="90" cy="50" r="45" color="green" fill="currentColor"/>',
}
ELABORATE = {
    "blur": f'<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>'
    f'<g filter="url(#f)">{SQUARE}</g>',
    "mask": f'<mask id="m"><circle cx="40" cy="40" r="25" fill="#888"/></mask>'
    f'<g mask="url(#m)">{SQUARE}</g>',
    "fading gradient": '<linearGradient id="a"><stop stop-opacity="0"/><stop offset="1"/>'
    f'</linearGradient><g fill="url(#a)">{SQUARE}</g>',
}


def place(tmp_path, art, fit="contain", **files):
    return album_of(tmp_path, a_svg=art, **files)[0].picture("a.svg", ROW, INCH_SQUARE, fit)


def refusal(tmp_path, art):
    with pytest.raises(Fault) as caught:
        place(tmp_path, art)
    return caught.value.finding


def pixels_unlike_resvg(mark, art):
    """Out of 2,500, at a size where the two renderers' smoothing of edges does not show."""
    png = resvg_py.svg_to_bytes(
        art, width=300, height=300, background="white", skip_system_fonts=True
    )
    reference = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    difference = ImageChops.difference(printed(mark, 300).reduce(6), reference.reduce(6))
    return sum(ImageChops.lighter(*difference.split()[::2]).histogram()[48:])


@pytest.mark.parametrize("name", PLAIN)
def test_plain_svg_stays_vector_and_looks_as_resvg_paints_it(tmp_path, name):
    mark = place(tmp_path, svg(PLAIN[name]))
    assert not isinstance(mark, Picture)
    assert pixels_unlike_resvg(mark, svg(PLAIN[name])) == 0
    assert pixels_unlike_resvg(mark, svg("")) > 100


@pytest.mark.parametrize("name", ELABORATE)
def test_effects_are_painted_at_600_dpi(tmp_path, name):
    mark = place(tmp_path, svg(ELABORATE[name]))
    assert mark.bitmap.pixels == (600, 600)
    assert pixels_unlike_resvg(mark, svg(ELABORATE[name])) == 0


def test_art_with_too_many_shapes_to_print_quickly_is_painted(tmp_path):
    mark = place(tmp_path, svg(SQUARE + "<g/>" * 10_000))
    assert mark.bitmap.image().getpixel((200, 200)) == (0, 0, 0, 255)


def test_every_built_in_icon_stays_vector_and_looks_as_resvg_paints_it(tmp_path):
    album, findings = album_of(tmp_path)
    assert len(album.icon_names) > 50
    for name in album.icon_names:
        path = bundled("layouts", "icons", f"{name}.svg")
        assert draw_document(read_document(Asset(path, name)), BLACK)
        assert pixels_unlike_resvg(album.icon_at(name, INCH_SQUARE), path.read_text()) == 0, name
    assert not findings


@pytest.mark.parametrize(
    "keys",
    [
        'width="2in" height="72pt"',
        'width="50.8mm" height="2.54cm"',
        'width="100%" height="100%" viewBox="0,0,192,96"',
        'width="12em" viewBox="0 0 192 96"',
    ],
)
def test_art_sized_in_any_unit_fills_its_box(tmp_path, keys):
    page = printed(place(tmp_path, svg('<rect width="96" height="200" fill="red"/>', keys)))
    corners = [page.getpixel(at) for at in ((3, 28), (47, 72), (53, 50), (25, 22), (25, 78))]
    assert corners == [RED, RED, WHITE, WHITE, WHITE]


def test_files_from_illustrator_and_inkscape_stay_vector(tmp_path):
    art = (
        '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" '
        '[<!ENTITY st0 "fill:red;">]>'
    ) + svg('<sodipodi:namedview/><metadata><x/></metadata><g style="&st0;">' + SQUARE + "</g>")
    for data in (art.encode(), art.encode("utf-16"), gzip.compress(art.encode())):
        mark = place(tmp_path, data)
        assert not isinstance(mark, Picture)
        assert printed(mark).getpixel((30, 30)) == RED


def test_a_games_own_icon_wins_and_takes_the_colour_of_its_text(tmp_path):
    (tmp_path / "own.svg").write_text(svg('<rect width="100" height="100" fill="currentColor"/>'))
    (tmp_path / "own.png").write_bytes(FLAG)
    (tmp_path / "bad.svg").write_text("<svg >")
    files = {"heart": "own.svg", "flag": "own.png", "bad": "bad.svg"}
    findings = Findings()
    icons = {name: Asset(tmp_path / file, file) for name, file in files.items()}
    album, blue = Album(Folder(tmp_path), icons, findings), Colour(0, 0, 1)
    assert printed(album.icon_at("heart", INCH_SQUARE, blue)).getpixel((2, 97)) == BLUE
    assert printed(album.icon_at("flag", INCH_SQUARE)).getpixel((2, 97)) == RED
    assert album.icon("heart", blue) is album.icon("heart", blue)
    assert not album.icon("bad").marks
    assert [finding.code for finding in findings] == ["bad-picture"]


def test_a_missing_sans_font_is_replaced_by_a_sans_one(tmp_path):
    def lettering(keys):
        return place(tmp_path, svg(f'<text y="50" {keys}>Hill</text>')).bitmap.digest

    sans = lettering('font-family="sans-serif"')
    assert lettering('style="font-family:Arial"') == sans != lettering('font-family="Georgia"')


def test_text_is_set_in_a_built_in_font_with_a_note(tmp_path):
    art = svg('<text y="90" font-size="120" font-family="No Such Font">H</text>')
    album, findings = album_of(tmp_path, a_svg=art)
    inked = ImageChops.invert(printed(album.picture("a.svg", ROW, INCH_SQUARE))).getbbox()
    assert inked[3] - inked[1] > 70
    assert [finding.code for finding in findings] == ["svg-bitmap", "svg-text"]
    assert "because it uses the element <text>" in next(iter(findings)).message


@pytest.mark.parametrize(
    "link",
    ["my%20flag.png", "data:;base64," + base64.b64encode(FLAG).decode()],
    ids=["linked", "embedded"],
)
def test_a_bitmap_in_the_art_is_painted(tmp_path, link):
    art = svg(f'<image xlink:href="{link}" width="100" height="100"/>')
    assert printed(place(tmp_path, art, **{"my flag_png": FLAG})).getpixel((75, 50)) == BLUE


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('<image href="../private.png"/>', "outside-folder"),
        ('<image xlink:href="{private}"/>', "outside-folder"),
        (
            '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="file://{private}"/>',
            "outside-folder",
        ),
        (
            '<filter id="f"><feImage href="{private}"/></filter><g filter="url(#f)"/>',
            "outside-folder",
        ),
        ('<use href="../private.svg#a"/>', "bad-picture"),
        (
            "<image href=\"data:image/svg+xml,%3Csvg%3E%3Cimage href='{private}'/%3E\"/>",
            "bad-picture",
        ),
    ],
)
def test_art_cannot_show_a_file_from_outside_the_game(tmp_path, body, code):
    (tmp_path / "private.png").write_bytes(FLAG)
    assert refusal(tmp_path, svg(body.format(private=tmp_path / "private.png"))).code == code


def test_art_never_fetches_from_the_web(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        assert "never fetched" in refusal(tmp_path, svg(f'<image href="{address}"/>')).message
        art = svg(f"<style>@import url({address}); rect {{fill: red}}</style>{SQUARE}")
        assert printed(place(tmp_path, f'<!DOCTYPE svg SYSTEM "{address}">{art}')).getbbox()
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "make",
    [
        lambda: '<!DOCTYPE svg [<!ENTITY a SYSTEM "../private.txt">]>' + svg("<text>&a;</text>"),
        lambda: '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>"),
        lambda: svg(
            "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(12))
        ),
        lambda: svg('<g id="a"><use href="#a"/></g>'),
        lambda: svg("<g>" * 500 + "</g>" * 500),
        lambda: gzip.compress(svg(" " * 51_000_000).encode(), 1),
    ],
)
def test_art_that_unfolds_without_end_is_refused(tmp_path, make):
    assert refusal(tmp_path, make()).code == "limit"


def test_a_filter_that_runs_away_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(raster, "SECONDS", 0.3)
    noise = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9999999"/></filter>'
    assert refusal(tmp_path, svg(f'{noise}<g filter="url(#f)">{SQUARE}</g>')).code == "limit"


def test_art_damaged_anywhere_is_drawn_handed_on_or_refused(tmp_path):
    chance = random.Random(4)
    path, outcomes = tmp_path / "a.svg", set()
    for _ in range(1500):
        art = svg(chance.choice(list(PLAIN.values())))
        at = chance.randrange(85, len(art))
        scrap = chance.choice(
            ["", "0", "-", ".", "1e999", "1e-300", "z", "A", "%", "#", "(", "nan"]
        )
        path.write_text(art[:at] + scrap + art[at + chance.randint(0, 3) :])
        try:
            outcomes.add(type(draw_document(read_document(Asset(path, "a.svg")), BLACK)))
        except (NotPlain, Fault) as error:
            outcomes.add(type(error))
    assert outcomes == {tuple, NotPlain, Fault}
