winning:
  text: You win on your turn with {{ goal }} victory points and a finished Wonder.

two-straits:
  name: Straits
  text: There are two straits, so one pair of main islands is not joined.
  spaces: {these: {kind: strait}, exactly: 2}
islands-joined:
  name: One chain
  text: The straits join the three main islands into one chain.
  connected: {these: {any_of: [{main: true}, {kind: strait}, {site: corner, next_to: {kind: strait}}]}}

trade-islands:
  name: Trade hexes
  text: Each main island has one trade hex.
  spaces: {these: {terrain: trade}, per: island, among: {main: true}, exactly: 1}
  assumed: The notes say separate islands, taken to be the main ones.
trade-distance:
  name: Long trips
  text: The trade hexes are at least 7 steps from each other.
  apart: {these: {terrain: trade}, distance: 7}
  assumed: The notes ask only for distances as equal as possible. Seven steps is further than the islands' middles.
trade-even:
  name: Fair trips
  text: The three trips between trade hexes should be about equally long.
  manual: true

rivers:
  text: Each main island has a river.
  spaces: {these: {river: true}, per: island, among: {main: true}, at_least: 1}
  assumed: The notes say every island, but a small one has no room for a river.
river-mouths:
  text: Every river reaches the sea.
  beside: {these: {river: true}, one_of: {kind: sea}}
  assumed: The notes do not say where a river runs. Here it ends at the coast.

gold-offshore:
  name: Gold
  text: No main island has a gold field.
  spaces: {these: {terrain: gold, main: true}, exactly: 0}
gold-numbers:
  name: Numbers on gold
  text: No gold field has a 2, 6, 8 or 12.
  spaces: {these: {terrain: gold, number: "{{ favourable + unfavourable }}"}, exactly: 0}

wasteland-together:
  name: One Wasteland
  text: The Wasteland is all in one piece.
  connected: {these: {wasteland: true}}
wasteland-far:
  name: The far shore
  text: The Wasteland lies on the far shore of a main island, out of everyone's way.
  spaces: {these: {wasteland: true, not: {kind: far shore}}, exactly: 0}
wasteland-numbers:
  name: Beside the Wasteland
  text: No 2 or 12 touches the Wasteland.
  apart: {these: {wasteland: true}, from: {number: "{{ unfavourable }}"}}
desert:
  text: At least one desert is no part of the Wasteland.
  spaces: {these: {terrain: desert, wasteland: false}, at_least: 1}

favourable-least:
  name: No poor island
  text: Each main island has at least one 6 or 8.
  spaces: {these: {number: "{{ favourable }}"}, per: island, among: {main: true}, at_least: 1}
favourable-most:
  name: No rich island
  text: No main island has more than three 6s and 8s.
  spaces: {these: {number: "{{ favourable }}"}, per: island, among: {main: true}, at_most: 3}
favourable-terrain:
  name: No rich terrain
  text: No kind of terrain has more than two 6s and 8s.
  spaces: {these: {number: "{{ favourable }}"}, per: terrain, at_most: 2}
favourable-apart:
  name: Best numbers apart
  text: No 6 or 8 touches another 6 or 8.
  apart: {these: {number: "{{ favourable }}"}}
unfavourable-apart:
  name: Worst numbers apart
  text: No 2 or 12 touches another 2 or 12.
  apart: {these: {number: "{{ unfavourable }}"}}

harbours-and-fish:
  text: No corner has both a harbour and a fishing ground.
  # A ground reaches one corner further each way, so it keeps 3 steps from a harbour's edge.
  apart: {these: {component: harbours}, from: {component: fishing-grounds}, distance: 3}
harbours-apart:
  name: Harbours
  text: No corner has two harbours, and no harbour blocks a strait.
  apart: {these: {component: harbours}, from: {any_of: [{component: harbours}, {kind: strait}]}}
fish-apart:
  name: Fishing grounds
  text: No corner has two fishing grounds.
  apart: {these: {component: fishing-grounds}, distance: 3}
  assumed: The notes do not keep fishing grounds apart, but their tiles would overlap.

start-main:
  name: Where to start
  text: Players start only on the main islands.
  beside: {these: {component: buildings}, one_of: {main: true}}
start-clear:
  name: Wonder sites
  text: Nobody starts beside the Wasteland or at a strait.
  apart: {these: {component: buildings}, from: {any_of: [{wasteland: true}, {kind: strait}]}}
start-apart:
  name: Distance
  text: No building stands next to another.
  apart: {these: {component: buildings}}
start-alone:
  name: One to a corner
  text: No corner has two buildings.
  spaces: {these: {building: settlement, step: cities}, exactly: 0}
