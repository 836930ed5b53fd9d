# Shows: secret roles that change with the player count, and a German edition with `--lang de`.
format: 1
name: Werewolf
name_de: Werwolf
tagline: Five sides, one village, and the dead do not stay down.
tagline_de: Fünf Lager, ein Dorf, und die Toten bleiben nicht liegen.
players: [13, 15, 17] # and a moderator, who gets no role
time: 90
age: 14+
colour: "#26305a"

assumed:
  Players: >-
    The notes give a total of 13 to 15, but their roles make 13, 15 or 17.
    The roles stand, and the moderator is not counted.
  Brews: The notes do not count them. Each dead wolf gives one, and each dose uses one up.
  Lovers: The notes do not say what a resurrection does to their bond. It ends with their deaths.

options:
  lovers:
    default: false
    text: With 15 players, two lovers replace two villagers. 17 always have them, and 13 never.
    text_de: Zu fünfzehnt ersetzen zwei Liebende zwei Dörfler. Bei 17 sind sie immer dabei, bei 13 nie.

values:
  specials: 10
  sweethearts: "{{ 2 if players == 17 or (lovers and players == 15) else 0 }}"
  villagers: "{{ players - specials - sweethearts }}"
  hungry_nights: 2
  coven: 4

# A key or column that ends in _de replaces its twin under `--lang de`.
components:
  roles:
    name: Role cards
    name_de: Rollenkarten
    text: Keep yours secret, even when dead.
    text_de: Sie bleiben geheim, auch nach dem Tod.
    source: roles.csv
    changes: {Villager: "{{ villagers }}", Lover: "{{ sweethearts }}"}
    front: portrait
    back: howl
    same_back: true
  calls:
    name: Night cards
    name_de: Nachtkarten
    text: The moderator's script, in order.
    text_de: Der Text der Spielleitung, der Reihe nach.
    total: 9
    source: night.csv
    front: call
  graves:
    kind: tiles
    name: Graves
    name_de: Gräber
    text: They show everyone who is dead.
    text_de: Sie zeigen allen, wer tot ist.
    size: 32x40
    items: [{name: Dead, name_de: Tot, count: "{{ players }}"}]
    front: grave
  log:
    kind: pads
    name: Moderator's logs
    name_de: Nachtbücher
    text: Each lasts seven nights. Bring a pencil.
    text_de: Jedes reicht für sieben Nächte. Dazu gehört ein Bleistift.
    size: 186x124
    front: log
    items:
      - name: Moderator's log
        name_de: Nachtbuch
        count: 3
        headings: Seat; Name; Card; Night 1; Night 2; Night 3; Night 4; Night 5; Night 6; Night 7
        headings_de: Platz; Name; Karte; Nacht 1; Nacht 2; Nacht 3; Nacht 4; Nacht 5; Nacht 6; Nacht 7
        note: ":wolf: W wolf    :bat: V vampire    :potion: X witch    :skull: Z zombie    :house: H purified    :grave: † dead    O went hungry    B brew ready"
        note_de: ":wolf: W Wolf    :bat: V Vampir    :potion: X Hexe    :skull: Z Zombie    :house: M geläutert    :grave: † tot    O hungrig    T Trank bereit"

terms:
  Human:
    name_de: Mensch
    text: Anyone who is not a wolf, a vampire or a zombie. Witches and the necromancer are human.
    text_de: Wer weder Wolf noch Vampir noch Zombie ist. Auch Hexen und der Nekromant sind Menschen.
  Undead:
    name_de: Untote
    text: Vampires and zombies. The necromancer is not one of them.
    text_de: Vampire und Zombies. Der Nekromant zählt nicht dazu.
  Majority:
    name_de: Mehrheit
    text: More than half of the players who have no grave.
    text_de: Mehr als die Hälfte aller, vor denen kein Grab liegt.
  Tap:
    name_de: Antippen
    text: The moderator's touch on your shoulder. Its meaning depends on who is being called.
    text_de: Die Spielleitung berührt deine Schulter. Was das heißt, hängt davon ab, wer gerade wach ist.

rules:
  one-role-each:
    name_de: Eine Rolle je Person
    text: There is exactly one role card for each player.
    text_de: Für jede Person gibt es genau eine Rollenkarte.
    check: roles.total == players
    hint: the roles make 13, 15 or 17, so state those player counts, or allow 4 villagers
  village:
    name_de: Dorf
    text: The game has 3 or 5 plain villagers.
    text_de: Es spielen 3 oder 5 einfache Dörfler mit.
    check: roles.where(name='Villager').total in [3, 5]
  hunger:
    name_de: Hunger
    text: A wolf or vampire who does not feed for {{ hungry_nights }} nights running dies at dawn.
    text_de: Ein Wolf oder Vampir, der {{ hungry_nights }} Nächte in Folge hungert, stirbt im Morgengrauen.
  priest:
    name_de: Priester
    text: Neither wolves nor vampires can infect the priest.
    text_de: Weder Wölfe noch Vampire können den Priester anstecken.
    assumed: The notes say both that the priest can be infected and that he cannot. Here he cannot.
  witches:
    name_de: Hexen
    text: Wolves cannot infect a witch, but vampires can.
    text_de: Wölfe können keine Hexe anstecken, Vampire schon.
    assumed: The notes shield witches from the wolves, and name only wolves as safe from vampires.
  turning:
    name_de: Wandlung
    text: A player who changes sides loses their old power, and keeps their card hidden.
    text_de: Wer das Lager wechselt, verliert seine alte Fähigkeit und hält seine Karte weiter geheim.
    assumed: >-
      The notes are silent on old powers and on the order of the night, which follows their list of
      roles. Converts are tapped last, once the hunters have had their chance to prevent it.
  lynching:
    name_de: Lynchen
    text: Each day the village lynches the player with the most votes. In a tie, nobody dies.
    text_de: Jeden Tag lyncht das Dorf die Person mit den meisten Stimmen. Bei Gleichstand stirbt niemand.
    assumed: The notes take the day for granted. No card is shown at a death, or the witches would have nothing to learn.
  winning:
    name_de: Sieg
    text: If two sides win at once, witches come first, then wolves, vampires, the necromancer and the village.
    text_de: Siegen zwei Lager zugleich, gehen die Hexen vor, dann Wölfe, Vampire, der Nekromant und das Dorf.
    assumed: The notes give no order of winners, and do not say whether a side's dead share its win. They do.

setup:
  circle:
    name_de: Kreis
    text: Choose a moderator. Everyone else sits in a ring, with room to walk behind the chairs.
    text_de: Bestimmt eine Spielleitung. Alle anderen bilden einen Kreis, um den man herumgehen kann.
  roles:
    name_de: Rollen
    text: Shuffle the role cards for your number, and deal one face down to each player.
    text_de: Mischt die Rollenkarten für eure Runde und teilt allen verdeckt eine aus.
    take: roles
    to: players
    each: 1
    face: down
  moderator:
    name_de: Spielleitung
    text: The moderator takes the night cards, the graves and a log, and notes each player's name and card.
    text_de: Die Spielleitung nimmt Nachtkarten, Gräber und ein Nachtbuch und notiert alle Namen und Karten.
  dusk:
    name_de: Abend
    text: Everyone closes their eyes, and the first night begins.
    text_de: Alle schließen die Augen, und die erste Nacht beginnt.

variants:
  as-written:
    text: The designer's stated total of 13 to 15, with a free choice of villagers and lovers.
    text_de: Die ursprüngliche Angabe von 13 bis 15 Personen, mit freier Wahl von Dörflern und Liebenden.
    set:
      players: 13-15
      options.villagers: {choices: [3, 5], default: 3}
      values.villagers: null
      values.sweethearts: "{{ 2 if lovers else 0 }}"
      rules.one-role-each.for_some: [villagers, lovers]
      rules.stated-total:
        text: The roles come to 15 at most.
        check: roles.total <= 15
        hint: five villagers and the lovers make 17, so raise the stated total
      setup.roles: null # there is no deal to try until the cards match the players

icons: icons/
layouts: layouts.yaml

rulebook:
  file: rules.md
  file_de: rules.de.md
  back: summary.md
  back_de: summary.de.md
  heading_font: gothic
  second_colour: "#c9a23f"
  icon: moon
  pattern: rings
  show: [Witch, Vampire, Wolf, Necromancer, Priest]
  leave_out: [as-written]
  words_de:
    kicker: Spielregeln
    contents: Inhalt
    page: "Seite {{ number }}"
    players: Personen
    cover_players: "{{ player_range }} Personen"
    cover_age: "Ab {{ age | replace('+', '') }} Jahren"
    for_players: "{{ counts }} Personen"
    with_players: "Mit {{ counts }} Personen:"
    per_player: "{{ number }} je Person."
    or: oder
    notes: Notizen
    back_title: Auf einen Blick
    usual_choice: "sonst {{ choice }}"
    tab_setup: Aufbau
    tab_rules: Regeln
    tab_pieces: Material
    tab_terms: Begriffe
    figures: Zahlen
    rule_list: Alle Regeln
    search: Regeln, Material und Begriffe durchsuchen
    found: Treffer
    nothing_found: Nichts gefunden.
    your_game: Eure Runde
    clear_ticks: Haken entfernen
