shells:
  kind: counters
  text: Enough for two shotguns.
  size: 16
  shape: square
  front: chit
  items: [{name: Shell, label: "+{{ shell_bonus }}", icon: shell, colour: "#f2b8a0", count: "{{ 2 * shells_per_gun }}"}]
car:
  name: Car marker
  kind: counters
  text: It counts down on the Dashboard.
  size: 16
  shape: square
  front: chit
  items: [{name: Car, icon: car, colour: "#f6dc6e"}]
glowing:
  name: Glowing zombies
  kind: counters
  text: Spare enhanced zombies.
  size: 16
  shape: square
  front: chit
  items: [{name: Glowing, icon: walker, colour: "#d7ea7c", count: 29}]
  assumed: The notes want a bag of extra glowing figures, and give no number. These stand in for it.
mats:
  kind: mats
  size: 190x48
  front: sign
  items:
    - name: Dashboard
      icon: car
      text: Start the Car marker on {{ car_moves }}. Move it down 1 for each square that you drive, and for each +1 in a fight.
      spaces: "{{ range(car_moves, 0, -1) | list }}"
    - name: Store
      icon: search
      text: Keep the building items below this mat. End your move inside a building, then roll to search it.
      spaces: [⚀ Nothing, ⚁ Nothing, ⚂ Nothing, ⚃ Nothing, ⚄ **Take one**, ⚅ **Take one**]

# From your own copy of the game. These are listed and dealt, but never printed.
map-tiles:
  kind: parts
  total: 30
  items: {Town square: 1, Helipad: 1, Street or building: 28}
events:
  name: Event cards
  kind: parts
  total: 50
  items: {Building item: 16, Other event: 34}
life-tokens: {kind: parts, items: {Life: 30}}
bullet-tokens: {name: Bullets, kind: parts, items: {Bullet: 60}}
boxes:
  name: Published games
  kind: parts
  items: {Zombies!!!: 1}
