"""Output is replaced whole or not at all, and other people's files are left alone."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading

import pytest

from punchboard.api.output import OutputFile, publish, replace_file
from punchboard.core.findings import Fault
from punchboard.core.version import SIGNATURE
from support.games import visible_files


def files(**contents):
    return [
        OutputFile(name.replace("_", "/"), lambda stream, data=data: stream.write(data))
        for name, data in contents.items()
    ]


def refused(folder, batch):
    with pytest.raises(Fault) as caught:
        publish(folder, batch)
    return caught.value.finding


def test_a_file_that_is_no_longer_made_is_removed_and_the_users_own_stays(tmp_path):
    publish(tmp_path, files(cards=b"1", boards_map=b"1"))
    (tmp_path / "notes").write_bytes(b"mine")
    publish(tmp_path, files(cards=b"2"))
    assert visible_files(tmp_path) == {"cards": b"2", "notes": b"mine"}
    assert not (tmp_path / "boards").exists()


def test_one_batch_does_not_sweep_away_another(tmp_path):
    publish(tmp_path, files(cards=b"1"))
    publish(tmp_path, files(die=b"1"), batch="export")
    assert visible_files(tmp_path) == {"cards": b"1", "die": b"1"}


def test_a_users_file_of_the_same_name_is_never_overwritten(tmp_path):
    (tmp_path / "cards").write_bytes(b"mine")
    assert refused(tmp_path, files(guide=b"1", cards=b"1")).code == "in-the-way"
    assert visible_files(tmp_path) == {"cards": b"mine"}


def test_a_file_that_the_user_has_edited_is_neither_overwritten_nor_swept(tmp_path):
    publish(tmp_path, files(board=b"1"))
    (tmp_path / "board").write_bytes(b"touched up")
    assert "changed after" in refused(tmp_path, files(board=b"2")).message
    publish(tmp_path, files(cards=b"2"))
    assert visible_files(tmp_path) == {"board": b"touched up", "cards": b"2"}


def test_a_full_disk_leaves_the_earlier_files(tmp_path):
    publish(tmp_path, files(cards=b"1", guide=b"1"))

    def fill(stream):
        stream.write(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    finding = refused(tmp_path, [*files(cards=b"2"), OutputFile("guide", fill)])
    assert (finding.code, finding.hint[:15]) == ("cannot-write", "free some space")
    assert visible_files(tmp_path) == {"cards": b"1", "guide": b"1"}


def test_a_file_that_a_viewer_has_locked_puts_the_others_back(tmp_path, monkeypatch):
    publish(tmp_path, files(cards=b"1", guide=b"1"))
    replace = os.replace

    def as_on_windows(source, target):
        if target.name == "guide":
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        finding = refused(tmp_path, files(cards=b"2", pieces=b"2", guide=b"2"))
    assert "guide" in finding.message
    assert "viewer" in finding.hint
    assert visible_files(tmp_path) == {"cards": b"1", "guide": b"1"}
    publish(tmp_path, files(cards=b"3", guide=b"3"))
    assert visible_files(tmp_path) == {"cards": b"3", "guide": b"3"}


KILLED_AT_STEP = """
import os, signal, sys
from pathlib import Path
from punchboard.api.output import OutputFile, publish

steps = int(sys.argv[2])
def step(event, arguments):
    global steps
    if event in ("open", "os.rename", "os.link", "os.remove", "os.mkdir"):
        steps -= 1
        if steps == 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(step)
publish(Path(sys.argv[1]), [OutputFile(n, lambda s: s.write(b"new")) for n in ("cards", "guide")])
"""


def test_a_run_killed_at_any_step_leaves_whole_files_and_the_next_run_works(tmp_path):
    for step in range(1, 100):
        publish(tmp_path, files(cards=b"old", guide=b"old"))
        assert visible_files(tmp_path) == {"cards": b"old", "guide": b"old"}
        child = subprocess.run([sys.executable, "-c", KILLED_AT_STEP, tmp_path, str(step)])
        assert visible_files(tmp_path).keys() == {"cards", "guide"}
        assert set(visible_files(tmp_path).values()) <= {b"old", b"new"}
        if child.returncode != -signal.SIGKILL:
            break
    assert step > 10
    assert visible_files(tmp_path) == {"cards": b"new", "guide": b"new"}


def test_runs_side_by_side_leave_the_files_of_one_of_them(tmp_path):
    batches = [files(cards=bytes([n]) * 99_999, guide=bytes([n]) * 99_999) for n in range(6)]
    runs = [threading.Thread(target=publish, args=(tmp_path, batch)) for batch in batches]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
    assert visible_files(tmp_path)["cards"] == visible_files(tmp_path)["guide"]


def test_a_planted_ledger_or_link_reaches_nothing_outside_the_folder(tmp_path):
    folder, outside = tmp_path / "out", tmp_path / "outside"
    publish(outside, files(secret=b"1"))
    publish(folder, files(secret=b"1"))
    ledger = folder / ".punchboard" / "ledger"
    entry = json.loads(ledger.read_text())["files"]["secret"]
    ledger.write_text(json.dumps({"files": {"../outside/secret": entry}}))
    (folder / "boards").symlink_to(outside)
    assert refused(folder, files(boards_map=b"1")).code == "in-the-way"
    publish(folder, files(cards=b"1"))
    assert visible_files(outside) == {"secret": b"1"}


def test_a_single_file_replaces_only_one_of_punchboards(tmp_path):
    path = tmp_path / "deal.yaml"
    for seed in (1, 2):
        replace_file(path, lambda stream, n=seed: stream.write(f"# {SIGNATURE} {n}".encode()))
    assert path.read_text().endswith("2")
    path.write_text("my own notes")
    with pytest.raises(Fault, match="did not write"):
        replace_file(path, lambda stream: stream.write(b"x"))
    assert visible_files(tmp_path) == {"deal.yaml": b"my own notes"}
