import pytest

from punchboard.core.findings import Fault, Findings
from punchboard.core.folder import Asset
from punchboard.reading.text_file import read_text

WESTERN = ("windows-1252", "mac-roman", "cp850")
PHRASES = {
    "Le garçon va à l'école, déjà fatigué": WESTERN,
    "Der Jäger zahlt für größere Würfel": (*WESTERN, "cp437"),
    "El niño compró un dragón. ¿Cuántos?": WESTERN,
    "A maçã não é do capitão": WESTERN,
    "Två små björnar äter": WESTERN,
    "Café": WESTERN,
    "Pay £2": ("windows-1252", "cp850"),
    "Don’t say “stop” – pay €3": ("windows-1252", "mac-roman"),
    "Żółw może wziąć pięć kości, jeśli się położy": ("windows-1250", "iso-8859-2", "cp852"),
    "Hráč si může vzít tři žetony a přesunout věž": ("windows-1250", "iso-8859-2", "cp852"),
    "Savaşçı bir kart çeker ve ışığı söndürür": ("windows-1254",),
    "Возьмите две карты и сбросьте одну": ("windows-1251", "cp866", "koi8-r"),
    "Τράβηξε δύο κάρτες και πέταξε μία": ("windows-1253",),
    "משוך שני קלפים מהערימה": ("windows-1255",),
    "اسحب بطاقتين من الكومة": ("windows-1256",),
    "山札からカードを二枚引く": ("cp932",),
    "从牌库中抽两张牌然后弃掉一张": ("gb18030",),
    "從牌庫中抽兩張牌然後棄掉一張": ("big5",),
    "카드를 두 장 뽑고 한 장을 버린다": ("cp949",),
}


def read(tmp_path, data, encoding=None):
    (tmp_path / "a.txt").write_bytes(data)
    findings = Findings()
    return read_text(Asset(tmp_path / "a.txt", "a.txt"), findings, encoding), list(findings)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("text", ["name\nJäger ♠\n", "名前,枚数\n一角獣の騎士団長,二\n"])
def test_unicode_needs_no_guess(tmp_path, encoding, text):
    assert read(tmp_path, text.encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("phrase", "encoding"), [(p, e) for p, codes in PHRASES.items() for e in codes]
)
def test_an_old_code_page_is_told_from_one_phrase(tmp_path, phrase, encoding):
    text, [note] = read(tmp_path, f"name\n{phrase}\n".encode(encoding))
    assert text == f"name\n{phrase}\n"
    assert (note.severity, note.code) == ("note", "guessed-encoding")
    assert phrase[:4] in note.message
    assert "encoding:" in note.hint


def test_a_row_pasted_from_a_windows_file_does_not_spoil_utf8(tmp_path):
    text, _ = read(tmp_path, "Jäger für\n".encode() + "Café\n".encode("cp1252"))
    assert text == "Jäger für\nCafé\n"


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n"])
def test_every_line_ending_is_one_line_break(tmp_path, ending):
    assert read(tmp_path, f"a{ending}b{ending}\x1a".encode())[0] == "a\nb\n"


def test_a_stray_zero_is_not_taken_for_utf16(tmp_path):
    assert read(tmp_path, b"name,n\nOrc\0,21\n")[0] == "name,n\nOrc,21\n"


def test_accents_typed_apart_equal_accents_typed_whole(tmp_path):
    assert read(tmp_path, "Cafe\u0301".encode())[0] == "Caf\xe9"


def test_a_named_encoding_is_obeyed_in_silence(tmp_path):
    assert read(tmp_path, b"Fran\x87ois", "windows-1252") == ("Fran‡ois", [])


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "zlib", "unicode_escape"])
def test_an_encoding_that_cannot_read_the_file_is_refused(tmp_path, encoding):
    with pytest.raises(Fault) as refusal:
        read(tmp_path, b"Caf\xe9", encoding)
    assert refusal.value.finding.code == "bad-encoding"


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"{\\rtf1 name}", bytes(range(256))])
def test_a_file_that_is_not_text_is_refused(tmp_path, data):
    with pytest.raises(Fault) as refusal:
        read(tmp_path, data)
    assert refusal.value.finding.code == "bad-file"
