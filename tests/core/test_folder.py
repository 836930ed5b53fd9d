import os
import unicodedata

import pytest

from punchboard.core.findings import Fault, Findings, Place
from punchboard.core.folder import Folder

HERE = Place("game.yaml", 3)


@pytest.fixture
def root(tmp_path):
    (tmp_path / "game" / "art").mkdir(parents=True)
    (tmp_path / "game" / "art" / "goblin.png").touch()
    (tmp_path / "outside.txt").touch()
    return tmp_path / "game"


def refusal(root, name):
    with pytest.raises(Fault) as caught:
        Folder(root).find(name, HERE, Findings())
    assert caught.value.finding.place == HERE
    return caught.value.finding


def test_a_name_starts_from_the_file_that_names_it(root):
    folder = Folder(root)
    asset = folder.find("goblin.png", Place("art/list.yaml"), Findings())
    assert asset.name == "art/goblin.png"
    assert folder.files == {asset.path}


def test_a_windows_spelling_is_found_with_a_note(root):
    findings = Findings()
    assert Folder(root).find("Art\\Goblin.PNG", HERE, findings).name == "art/goblin.png"
    assert [(found.severity, found.code) for found in findings] == [("note", "file-name")]


def test_accents_match_however_they_are_stored(root):
    stored = root / unicodedata.normalize("NFD", "fée.png")
    stored.touch()
    assert Folder(root).find("fée.png", HERE, Findings()).path.samefile(stored)


def test_two_files_that_differ_only_in_case_are_not_guessed_between(root):
    (root / "art" / "GOBLIN.png").touch()
    assert "'GOBLIN.png' or 'goblin.png'" in refusal(root, "art/Goblin.png").message


@pytest.mark.parametrize("name", ["art/gobiln.png", "art/goblin.jpg", "art/goblin"])
def test_a_missing_file_suggests_the_nearest(root, name):
    assert refusal(root, name).hint == "did you mean 'art/goblin.png'?"


def test_no_spelling_or_link_leaves_the_folder(root):
    (root / "link.txt").symlink_to(root.parent / "outside.txt")
    (root / "up").symlink_to(root.parent)
    names = ["../outside.txt", "..\\outside.txt", "art/../../absent", "link.txt", "LINK.txt"]
    names += ["up/outside.txt", "UP/outside.txt", str(root.parent / "outside.txt"), "C:\\a.png"]
    assert {refusal(root, name).code for name in names} == {"outside-folder"}


def test_an_allowed_folder_can_be_read(root):
    asset = Folder(root, [root.parent]).find("../outside.txt", HERE, Findings())
    assert asset.path == root.parent / "outside.txt"


@pytest.mark.parametrize("name", ["", "a\0b", "x" * 300, "x/" * 5000, "pipe", "loop"], ids=len)
def test_what_is_no_ordinary_file_is_missing(root, name):
    os.mkfifo(root / "pipe")
    (root / "loop").symlink_to("loop")
    assert refusal(root, name).code == "missing-file"
