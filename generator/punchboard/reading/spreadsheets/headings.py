"""What column headings mean, in the languages that designers write them in."""

import re
import unicodedata

_COUNTS = """count qty quantity copies card_quantity card_count card_qty number_of_copies
number_of_cards no_of_cards no_of_copies num_cards num_copies of_cards of_copies how_many quant
qnty qtty quantities anzahl stückzahl stück menge exemplare kopien quantité quantite qté qte
exemplaires nb_exemplaires nombre_d_exemplaires nombre_de_cartes cantidad cant copias quantità
quantita qtà copie quantidade qtd qtde cópias aantal antal antall määrä lukumäärä kpl ilość ilosc
liczba_kart počet množství darab mennyiség adet количество кол_во кількість ποσότητα 数量 數量 枚数
张数 張數 수량 매수"""
# Each of these is as likely to be printed on the card as to count it.
_MAYBE_COUNTS = "number num no n nr amount x nb frequency freq total cards"
_NAMES = """name card_name title card_title cardname card nom titre nom_de_la_carte carte nombre
título titulo carta nome titolo titel kartenname karte bezeichnung naam namn navn nimi nazwa tytuł
název név isim название имя назва όνομα 名前 名称 名稱 カード名 이름 label heading"""
_OTHERS = """id text description rules type kind category cost effect ability flavor flavour art
image picture icon colour color back front value points notes suit rank rarity faction subtitle
question answer word prompt phrase clue term questions words names
role set deck tags level beschreibung kosten typ texte coût texto tipo"""
_TOTALS = """total totals grand_total subtotal sub_total sum total_cards cards_total total_count
gesamt summe gesamtsumme zwischensumme insgesamt ergebnis totale totaal totalt totaux somme suma
soma summa razem celkem összesen yhteensä toplam итого всего 合計 合计 总计 합계"""

COUNTS = frozenset(_COUNTS.split())
MAYBE_COUNTS = frozenset(_MAYBE_COUNTS.split())
NAMES = tuple(_NAMES.split())
TOTALS = frozenset(_TOTALS.split())
_KNOWN = COUNTS.union(NAMES, _OTHERS.split())


def field_name(heading: str) -> str:
    """`Card Name` as `card_name`. A heading with no letter or digit gives ""."""
    text = heading[:200].lower()
    if text.isascii():
        return "_".join(re.findall(r"\w+", text))
    # Python's \w leaves out the vowel signs of Indian and Thai words.
    kept = (c if c == "_" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "_".join("".join(kept).split())


def is_known(heading: str) -> bool:
    """Whether card lists often have this heading."""
    return len(heading) < 30 and field_name(heading) in _KNOWN
