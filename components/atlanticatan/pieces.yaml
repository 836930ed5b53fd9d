summaries:
  name: Summary cards
  text: One for each player, and one for each variant.
  front: tablet
  items:
    - name: The Doomed Isle
      icon: temple
      count: 4
      lines:
        - "**Win** with {{ goal }} VP on your turn."
        - "**Coast:** +{{ coast_bonus }} VP for each building on the first shore."
        - "**From year {{ calm_years + 1 }},** a hex sinks as each year ends, unless everyone paid {{ bailing_cost }} resources as it began."
        - "**Out:** lose your last building, and you lose the game."
    - name: Slow Tide
      icon: moon
      lines:
        - An easier game. The island has **13 calm years**.
        - On the usual sheet, let 3 years pass before you put the Year marker on 1.
    - name: Spring Tide
      icon: wave
      lines:
        - A harder game. The island has only **7 calm years**.
        - On the usual sheet, start the Year marker on 4.
    - name: Seafarers
      icon: ship
      lines:
        - Each sinking year, pick **one island at random**. Only it loses a hex.
        - If an open shipping route's home port sinks, take back all its ships.
        - A closed route that loses one port is open again.
    - name: Fishermen
      icon: fish
      lines:
        - When a fishing ground touches no land, it **moves inland**.
        - Pick at random one of the two sunken hexes that it lay against, and move it into that hex.
coast-tokens:
  kind: counters
  text: Each marks a building on the original coast.
  size: 22
  front: seal
  items: [{name: Coast, label: "+{{ coast_bonus }} VP", icon: wave, colour: "#1b7f8c", count: 15}]
  assumed: The notes name no markers. These help once the first shoreline has gone.
year-marker:
  kind: counters
  size: 16
  front: seal
  items: [{name: Year, icon: hourglass, colour: "#b23a2e"}]
new-year-token:
  name: New Year token
  kind: counters
  size: 22
  front: seal
  items: [{name: New Year, icon: sun, colour: "#a86a10"}]

# From your own copy of the game. These are listed and dealt, but never printed.
hexes:
  name: Terrain hexes
  kind: parts
  size: 40
  shape: hex
  front: land
  name_field: terrain
  total: 19
  each:
    terrain:
      forest: {count: 4, icon: tree, colour: "#9cc08b"}
      pasture: {count: 4, icon: sheep, colour: "#d3e6a3"}
      fields: {count: 4, icon: wheat, colour: "#f3d877"}
      hills: {count: 3, icon: brick, colour: "#e3a078"}
      mountains: {count: 3, icon: mountain, colour: "#b9bcc6"}
      desert: {count: 1, icon: cactus, colour: "#f1e5c3"}
numbers:
  name: Number tokens
  kind: parts
  size: 17
  shape: circle
  front: chit
  total: 18
  fields: {name: "{{ number }} ({{ letter }})"}
  each:
    letter: {A: {number: 5}, B: {number: 2}, C: {number: 6}, D: {number: 3}, E: {number: 8}, F: {number: 10},
      G: {number: 9}, H: {number: 12}, I: {number: 11}, J: {number: 4}, K: {number: 8}, L: {number: 10},
      M: {number: 9}, N: {number: 4}, O: {number: 5}, P: {number: 6}, Q: {number: 3}, R: {number: 11}}
settlement-pieces:
  name: Settlements
  kind: parts
  size: 12
  shape: circle
  front: wooden
  with: {icon: house}
  each: {colour: "{{ colours }}"}
  count: 5
roads:
  kind: parts
  size: 8
  shape: circle
  front: wooden
  with: {icon: road}
  each: {colour: "{{ colours }}"}
  count: 15
boxes:
  name: Published games
  kind: parts
  items: {Catan: 1}
