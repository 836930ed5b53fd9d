# Shows: a whole kit, with a board, tiles, cards, money and a draft that is proved never to stall.
format: 1
name: Asteroid Mining
tagline: Strike it rich before the fuel runs out.
players: 2-5
time: 45 minutes
age: 10+
colour: "#23286b"

# Numbers that the pieces, the checks and the rulebook all share.
values:
  pile: 5
  budget:
    value: 20
    assumed: >-
      The notes give each player $15. That leaves $5 after a $10 ship, so hiring stops for good
      when two $10 ships are face up. $20 buys any two.
  fleet: 2
  on_offer: 2
  survey_fuel: 10
  mining_fuel: 20
  actions: 3
  first_tiles: 3
  probe_cost: 1
  mine_cost: 2
  leg_cost: 1
  fuel_price: 1
  energite_fuel: 3
  prices: {value: {water: 20, diamonds: 10, iron: 5, energite: 5}}

boards: belt.yaml

components:
  resources:
    kind: tiles
    name: Resource tiles
    text: The letter on the back hints at what is on the front.
    size: 30x30
    total: 50 # what the rules say; `check` counts the items against it
    front: resource
    back: spectrum
    items:
      - {set: A, each: {name: {water: 2, diamonds: 4, iron: 8, energite: 6}}}
      - {set: B, each: {name: {water: 1, diamonds: 2, iron: 10, energite: 7}}}
      - {set: C, each: {name: {water: 2, diamonds: 4, iron: 2, energite: 2}}}
  ships:
    name: Ship cards
    text: No two ships carry the same mix of cargo.
    total: 10
    source: ships.csv
    front: ship
    back: ship-back
  tokens:
    kind: counters
    name: Ship tokens
    text: One for each ship card.
    size: 25
    shape: square
    total: 10
    source: ships.csv # the same list, so a card and its token always match
    front: ship-token
  manuals:
    name: Flight manuals
    text: The rules in brief.
    items: {Flight manual: "{{ players }}"}
    front: manual
    back: manual-back
  money:
    kind: money
    size: 62x28
    front: banknote
    fields: {name: "${{ value }}"}
    items:
      - {value: 1, count: 12, colour: "#5d6b85", icon: fuel}
      - {value: 5, count: 20, colour: "#b9582c", icon: iron}
      - {value: 10, count: 6, colour: "#a23a9a", icon: diamonds}
      - {value: 20, count: 6, colour: "#1668b8", icon: water}
      - {value: 50, count: 4, colour: "#1f8a4c", icon: rocket}
    assumed: The notes do not list the money. The bank can pay for every tile in the belt.
  fuel:
    kind: parts
    name: Fuel cells
    text: Small cubes, beads or dried beans.
    total: 200

terms:
  Claim: The first tile of a resource to be turned up at an asteroid. It stays there, face up.
  Leg: One route between two neighbouring places on the board.
  Load: The tiles on a ship's card.
  Reserve: Your fuel cells that are not on a ship.
  Spectrum: The letter on a tile's back, A, B or C. Anyone may look at it for free.

# A rule with a `check` is tested at every player count.
rules:
  piles:
    text: The tiles go {{ pile }} to an asteroid, with none left over.
    check: resources.total == belt.where(kind='asteroid').total * pile
  enough-ships:
    text: Every player hires {{ fleet }} ships.
    check: ships.total >= players * fleet
  enough-fuel:
    text: Each player gets {{ survey_fuel }} fuel to explore and {{ mining_fuel }} more to mine.
    check: fuel.total >= players * (survey_fuel + mining_fuel)
  enough-money:
    text: The bank can give everyone ${{ budget }} and still buy every tile.
    check: >-
      money.sum('value') >= players * budget
      + resources.where(name='water').total * prices.water
      + resources.where(name='diamonds').total * prices.diamonds
      + resources.where(name=['iron', 'energite']).total * max(prices.iron, prices.energite)
  probing:
    text: >-
      A probe shows you the top {{ first_tiles }} tiles of a pile for {{ probe_cost }} fuel.
      Each tile below those costs {{ probe_cost }} more.
    assumed: The notes give no order of play. Players probe in turn until all have passed.
  mining:
    text: >-
      Mining turns up to {{ first_tiles }} tiles for {{ mine_cost }} fuel.
      Each further tile costs {{ mine_cost }} more.
    assumed: >-
      The notes do not say that a claim is ever collected. It stays, and an asteroid is
      mined out when its pile is gone.
  selling:
    text: >-
      At the base, a tile sells for: water ${{ prices.water }}, diamonds ${{ prices.diamonds }},
      iron ${{ prices.iron }}, energite ${{ prices.energite }}.
  stranded:
    text: A ship that ends an action away from the base with no fuel is lost, with its load.
    assumed: The notes give no moment for this. The owner may convert energite first.
  winning:
    text: The richest player wins.
    assumed: The notes do not cover ties. The tied player with more fuel wins.

setup:
  piles:
    text: Shuffle the tiles face down, and stack {{ pile }} on each asteroid.
    take: resources
    to: belt
    where: {kind: asteroid}
    each: "{{ pile }}"
    face: down
  manuals: {take: manuals, to: players, each: 1}
  survey-fuel: {take: fuel, to: players, each: "{{ survey_fuel }}"}
  explore: Explore the belt, paying fuel for probes (phase 1).
  cash:
    text: Give each player ${{ budget }} in $5 notes.
    take: money
    which: {value: 5}
    to: players
    each: "{{ budget // 5 }}"
    face: up
  # `check` searches every order of the deck, and every choice, for a way to get stuck.
  hire:
    text: >-
      Shuffle the ships and turn {{ on_offer }} face up. Hire in turn until everyone has
      {{ fleet }} (phase 2).
    draft: ships
    face_up: "{{ on_offer }}"
    price: cost
    budget: "{{ budget }}"
    each: "{{ fleet }}"
    hint: give each player $20, which pays for any two ships
    assumed: The notes let players pass without limit. After a round of passes, one must hire.
  launch:
    text: Put the token of each ship that you hired on the base.
    take: tokens
    for_each: hire
    matching: name
    to: belt
    where: {id: base}
    share: true
  mining-fuel:
    text: Give each player {{ mining_fuel }} more fuel cells, and start mining (phase 3).
    take: fuel
    to: players
    each: "{{ mining_fuel }}"

variants:
  clean-sweep:
    text: A longer game with bigger fortunes, which ends only when the belt is bare or no one will fly.
    set:
      rules.claims: Once an asteroid's pile is gone, you may mine its claims like any other tiles.
  as-written:
    text: The designer's first budget of ${{ budget }}, with which hiring can stall for good.
    set: {values.budget: 15}

icons: icons/
layouts: layouts.yaml

rulebook:
  file: rules.md
  back: summary.md
  font: sans
  heading_font: techno
  second_colour: "#f59b42"
  icon: asteroid
  pattern: rings
  leave_out: [as-written]
  show: [belt, ships]
