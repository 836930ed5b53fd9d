# What `check` and `validate` test.
party-size:
  text: A party has {{ party }} adventurers.
  holds: {place: hire, exactly: "{{ party }}"}
mixed-party:
  text: A party has at most {{ of_a_class }} adventurers of one class.
  holds: {place: hire, per: class, at_most: "{{ of_a_class }}"}
own-tokens:
  text: Each of your adventurers has a pair of tokens to itself.
  holds: {place: enter, per: label, at_most: 1}
affordable:
  text: Your party and its items cost no more than your starting wealth.
  holds: {place: players, sum: cost, at_most: "{{ wealth }}"}
deep-decks:
  text: Everyone can hire {{ of_a_class }} of the same class without emptying its deck.
  check: min(fighters.total, rogues.total, spellcasters.total) > players * of_a_class
enough-life:
  text: There are life counters for the 12 healthiest adventurers at once.
  check: >-
    life.total >= ((fighters + rogues + spellcasters)
    | map(attribute='health') | sort(reverse=true) | list)[:12] | sum
enough-spells:
  text: There are spells for every spellcaster at once.
  check: grimoire.total >= spellcasters.sum('spells')
largest-deck:
  text: The action deck is the largest, and can fill every hand to {{ hand_limit }}.
  check: actions.total > max(treasure.total, gear.total, finds.total, players * hand_limit)
fair-entrances:
  text: Every entrance is equally far from the hoard.
  check: >-
    caves.distance('A1', 'G7') == caves.distance('M1', 'G7')
    == caves.distance('A13', 'G7') == caves.distance('M13', 'G7')

# Rulings where the designer's notes are silent.
making-room:
  text: On your turn you may discard action cards freely. You may never discard treasure.
  assumed: The notes forbid robbing the hoard with a full hand, but resting always fills it.
dropped-treasure:
  text: When your adventurer dies, two random cards from your hand stay with the corpse, or all if nobody else in your party is alive.
  assumed: In the notes a death costs no treasure, so dying would be the quickest way home.
thieves:
  text: Only rogues steal from rivals. A thief needs more stealth than the victim has search.
  assumed: The notes say that the higher number wins, and leave out ties.
magic:
  text: A bolt hits if its power beats agility less armour. A blast deals its power less armour.
  assumed: The notes’ formula for spells that cannot be dodged is cut short, and armour’s penalty has no figure.
shop:
  text: Items are bought unseen from the one magic item deck, and sell for the worth that they show.
  assumed: The notes wonder about a separate shop deck, and give no selling price.
moving:
  text: Adventurers never step diagonally or through rivals. They are safe on an entrance, and cannot search there or in the lair.
  assumed: The notes give speeds, but no rules for crossing the board.
equipment:
  text: An adventurer equips one weapon, one piece of armour and one trinket.
  assumed: The notes limit the pack, but not what is worn.
spent-spells:
  text: A spell is spent when it is cast, until you rest or its caster reaches town.
  assumed: The notes suggest this for some spellcasters. Here it holds for all but the Scroll Scribe.
recruiting:
  text: A player who cannot pay for a recruit pays what they have. One recruit action brings back any number from town.
  assumed: In the notes a player with no party and no wealth could never play again.
corpses:
  text: If every corpse counter is in use, the oldest corpse leaves the game.
  assumed: The notes give six pairs, and do not provide for a seventh death.
