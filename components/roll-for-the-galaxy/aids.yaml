# The rulebook prints the same words as the aid.
aids:
  name: Player aids
  kind: mats
  text: The round is on one side, and the phases on the other.
  size: 95x132
  front: console
  back: console-reverse
  items:
    - name: The round
      count: "{{ players }}"
      steps:
        - {title: Roll, icon: die, tint: "#3b2a7a", words: "Roll your cup behind your screen. Put each die under its phase on your strip. An asterisk is wild."}
        - {title: Assign, icon: swap, tint: "#3b2a7a", words: "Put any 1 die on a phase to **select** it. You may also set 1 die aside to move 1 other to any phase. Developments can move more."}
        - {title: Reveal, icon: eye, tint: "#3b2a7a", words: "A phase that anyone selected happens for everyone. Dice in other phases return to the cup. With **2 players**, roll the spare white die, and its phase happens too."}
        - {title: Work, icon: gear, tint: "#3b2a7a", words: "Play the selected phases in order, using your dice **one at a time**. Powers are compulsory unless they say otherwise."}
        - {title: Manage, icon: coin, tint: "#3b2a7a", words: "Recruit dice from citizenry to cup for **$1** each. At $0, go back up to $1. You may recall goods, and dice on unbuilt tiles, to your cup."}
        - {title: The end?, icon: trophy, tint: "#b4501e", words: "Stop after a round in which the **pool empties** or a tableau reaches **{{ last_square }} squares**. Add your chips, tile values and bonuses. Dice in the cup break a tie."}
      phases:
        - {title: Explore, icon: search, tint: "#1f6f9c", words: "**Stock:** gain $2. Or **scout:** abandon any unbuilt tiles, draw that many plus 1, and put each under either stack. Explorers go to your citizenry, and abandoned tiles to the bag afterwards."}
        - {title: Develop, icon: diamond, tint: "#8a4a9c", words: "Add every die, in turn, to your top development. When they match its cost, it joins your tableau and they go to your citizenry. Carry on with the next tile. With none, dice return to the cup."}
        - {title: Settle, icon: planet, tint: "#b4501e", words: "Build worlds in the same way. A world's effect happens as it is settled."}
        - {title: Produce, icon: barrel, tint: "#2d7a45", words: "Put each die on a world that is not grey, as a good. A world holds 1. Spare dice return to the cup."}
        - {title: Ship, icon: rocket, tint: "#a8324a", words: "Each die ships a good, and both go to your citizenry. Spare dice return to the cup.\n**Trade** by the world's colour: {% for row in prices %}{{ row.result | lower }} ${{ row.label }}{{ '.' if loop.last else ', ' }}{% endfor %}\n**Or consume** for 1 VP, +1 if the good matches the world, +1 if the shipper does. Purple matches any colour."}
