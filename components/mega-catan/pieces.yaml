# The variant's own pieces.
wonders:
  name: Wonder cards
  text: What each finished Wonder gives its builder.
  size: 63.5x120
  total: 6
  front: wonder
  assumed: The notes' cards are missing, so costs and conditions stay as in the Wonders scenario. The Great Wall also rolls again on a 7, which never produces.
  items:
    - name: Great Bridge
      icon: bridge
      paint: "#1d5c7a"
      powers:
        - Lay a road of yours across the strait. It works like any road, but other baggage trains pay you **3 gold** to cross, and ships may sail beneath.
        - Your building at the bridge also collects from the hex at its other end.
        - You escape a tie for Poorest Settler, unless all who are tied have a Great Bridge.
    - name: Great Monument
      icon: temple
      paint: "#8a5a1c"
      powers:
        - Take **1 gold** from the bank whenever you trade at one of your harbours. A plain 4:1 trade does not count.
        - You win ties for Harbormaster.
    - name: Great Cathedral
      icon: shield
      paint: "#5b3f86"
      powers:
        - Your knights take **two actions** a turn, and go 3 corners off the road. Each is still activated only once.
        - A conquered hex where your knights are the majority gives you 1 resource when it is rolled.
        - No thief may be put beside a knight of yours who is active and at least strong.
        - You win ties for Defender of Catan.
    - name: Great Wall
      icon: castle
      paint: "#9c3b2a"
      powers:
        - It counts as two city walls, so you may hold **4 more cards**.
        - Roll a number for each Wasteland hex, rolling again on 2, 6, 7, 8 or 12. On that number it gives you alone any one resource or commodity. It can be conquered.
        - You win ties for Wealthiest Settler.
    - name: Great Theater
      icon: mask
      paint: "#a03a66"
      powers:
        - Twice a turn, your baggage train gains **1 MP** on entering one of your settlements or cities.
        - A grain buys your baggage train 3 MP, in place of 2.
        - You win ties for Longest Trade Route.
    - name: Great Library
      icon: book
      paint: "#2f6b45"
      powers:
        - When you draw a science or development card, draw **two**. Keep one, and put the other under its deck.
        - If you lack the Library city improvement, you get it free.

markers:
  kind: counters
  size: 16
  text: For straits, foreign settlements and controlled hexes.
  front: marker
  assumed: The notes use spare chits for these and give no counts.
  items:
    - {name: Strait, word: "", icon: bridge, paint: "#b23a2e", count: 2}
    - {name: Foreign land, word: +1 VP, icon: flag, paint: "#c98f2b", count: 30}
    - {name: Controlled, word: Held, icon: helmet, paint: "#33404d", count: 12}

# From the published boxes. These faces are only for the picture of a dealt map.
hexes:
  name: Terrain hexes
  kind: parts
  shape: hex
  size: 14
  total: 63
  front: map-hex
  assumed: The notes give no mix of hexes. Each river is counted as one hex, and the Wasteland as three.
  items:
    - {name: Forest, terrain: forest, icon: tree, paint: "#5f9e6e", count: 11}
    - {name: Fields, terrain: fields, icon: wheat, paint: "#f0d264", count: 11}
    - {name: Pasture, terrain: pasture, icon: sheep, paint: "#bfdc8e", count: 10}
    - {name: Hills, terrain: hills, icon: brick, paint: "#d98f62", count: 9}
    - {name: Mountains, terrain: mountains, icon: mountain, paint: "#a9a8b4", count: 9}
    - {name: River pasture, terrain: pasture, river: true, icon: sheep, paint: "#bfdc8e"}
    - {name: River hills, terrain: hills, river: true, icon: brick, paint: "#d98f62"}
    - {name: River mountains, terrain: mountains, river: true, icon: mountain, paint: "#a9a8b4"}
    - {name: Gold field, terrain: gold, icon: coin, paint: "#f5b301", count: 3}
    - {name: Desert, terrain: desert, icon: sun, paint: "#f4e9cc"}
    - {name: Wasteland, terrain: desert, wasteland: true, icon: cactus, paint: "#e0c9a0", count: 3}
    - {name: Castle, terrain: trade, icon: castle, paint: "#c9b3e0"}
    - {name: Quarry, terrain: trade, icon: pickaxe, paint: "#c9b3e0"}
    - {name: Glassworks, terrain: trade, icon: potion, paint: "#c9b3e0"}

numbers:
  name: Number tokens
  kind: parts
  shape: circle
  size: 8
  total: 56
  front: map-number
  name_field: number
  assumed: The notes give no mix of numbers.
  items:
    - {each: {number: [2, 12]}, count: 3}
    - {each: {number: [6, 8]}, count: 4}
    - {each: {number: [3, 4, 5, 9, 10, 11]}, count: 7}

harbours:
  kind: parts
  shape: circle
  size: 6
  total: 9
  front: map-harbour
  assumed: The base game's nine harbours, one to an edge and never on the same corner.
  items:
    - {name: "Any 3:1", icon: anchor, count: 4}
    - {name: "Lumber 2:1", icon: tree}
    - {name: "Grain 2:1", icon: wheat}
    - {name: "Wool 2:1", icon: sheep}
    - {name: "Brick 2:1", icon: brick}
    - {name: "Ore 2:1", icon: mountain}

fishing-grounds:
  name: Fishing grounds
  kind: parts
  shape: circle
  size: 6
  total: 6
  front: map-fish
  assumed: The six fishing grounds of the Fishermen scenario.
  items:
    - {name: "Fish {{ catch }}", each: {catch: [4, 5, 6, 8, 9, 10]}}

buildings:
  name: Starting buildings
  kind: parts
  size: 6
  front: map-building
  items:
    - name: "{{ colour | capitalize }} {{ building }}"
      each: {colour: "{{ colours[:players] }}", building: [settlement, city]}

gold:
  name: Gold coins
  kind: parts
  items: {Gold: "{{ players * 15 }}"}
  assumed: The notes give no size for the bank.

boxes:
  name: Published boxes
  kind: parts
  text: All other pieces come from these, with their extensions for five or six players.
  items: [{name: Catan}, {name: Seafarers}, {name: Cities & Knights}, {name: Traders & Barbarians}]
