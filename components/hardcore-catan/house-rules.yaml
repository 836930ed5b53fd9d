# The wording of every house rule. The cards and the rulebook both print it from here.
house-rules:
  name: House rule cards
  text: Lay out the ones that you play with.
  total: 18
  front: house-rule
  fields: {chosen: false, needs: Catan, example: ""}
  items:
    - name: New Year
      chapter: land
      icon: sun
      points:
        - The first player takes the New Year token. Each of its holder's turns opens a **new year**.
        - With the event cards from Traders & Barbarians, whoever draws the New Year card takes the token.
    - name: Settling Nomads
      chapter: land
      icon: tent
      points:
        - Start with just **1 settlement, 1 road and 1 gold**.
        - Take that settlement's resources, and 1 more of any kind.
    - name: Famine
      chapter: land
      icon: wheat
      points:
        - When you roll **doubles** for production, collect as usual. Then turn any face-down numbers up.
        - Roll again, ignoring 7s. Turn every token of that number face down. Those hexes yield nothing.
        - With Fishermen, everyone also discards half their fish tokens at random, rounding up.
      example: You roll two 4s, and the 8s produce. You roll again and get 7, which does not count, and then 5. Both 5s go face down until somebody rolls doubles.
    - name: Thieving Robber
      chapter: land
      icon: mask
      points:
        - Each time the robber blocks your production, **pay 1 gold**, however many cards you missed.
        - With no gold, discard 1 resource of your choice.
    - name: Upkeep
      chapter: land
      icon: hammer
      needs: New Year
      points:
        - As each year ends, pay **1 gold or 1 resource**, or put a Repair token by one of your buildings.
        - When you could build, you may clear a lone token for 2 gold or 1 resource.
        - At **2 tokens**, lay the building on its side. It yields nothing and is worth no VP.
        - Pay 6 gold or 3 resources to stand it up and clear 1 token.
    - name: No Ties
      chapter: land
      icon: scales
      points:
        - While the lead for Longest Road, Largest Army or Harbormaster is shared, **nobody** holds that card or scores it.
        - It returns as soon as one player leads alone, and leaves again at the next tie.
    - name: No Maritime Trade
      chapter: land
      icon: anchor
      points:
        - The **4:1 trade** is gone. You can trade with the bank only through a harbour of your own.
    - name: No VP Cards
      chapter: land
      icon: trophy
      points:
        - If you draw a development or progress card that is a victory point, **discard it** and draw another.
        - The Merchant still improves your trades, but scores nothing.
    - name: Barbarian Advance
      chapter: barbarians
      icon: ship
      needs: Cities & Knights
      points:
        - When the black ship comes up with a **7**, the barbarians sail **2 spaces**.
        - If the first of those brings them ashore, the second is lost. They restart from their first space after the battle.
    - name: Vicious Barbarians
      chapter: barbarians
      icon: axe
      needs: Cities & Knights
      points:
        - "**The barbarians** count 1 for each city and ½ for each settlement. Round up."
        - "**Catan** counts all active knights, even those of players with no city to lose, and ½ for each city wall. Round down."
        - If Catan loses, see Catan Falls.
      example: "The island has 4 cities and 5 settlements: 6½, so the raiders have 7. Knights worth 5 and 3 city walls make 6½ too, but that rounds down to 6. Catan falls."
    - name: Catan Falls
      chapter: barbarians
      icon: flame
      needs: Vicious Barbarians
      points:
        - "**Everyone** reduces a city to a settlement. With no plain city, reduce a metropolis to a city. With neither, lose a settlement."
        - An open shipping route from a lost settlement sinks. Roads that reach no building go too.
        - So do knights left with no road or ship, unless you play Mega Catan's Wandering Knights.
        - Lose your last settlement, and you are **out**.
    - name: A New Metropolis
      chapter: barbarians
      icon: castle
      needs: Vicious Barbarians
      points:
        - A lost metropolis is won again with its 4th or 5th improvement, as usual.
        - If everyone already has the 5th, the first to pay **5 of its commodity** takes it. Only the barbarians can then remove it, and it goes on sale again.
    - name: Prison Break
      chapter: barbarians
      icon: lock
      needs: Mega Catan
      points:
        - A barbarian arrested by a mighty knight goes to the Prison mat.
        - If a production roll is **no higher than the number of prisoners**, they all escape.
        - Starting with the roller, take turns to put one anywhere on the board. Nobody is robbed.
    - name: Baggage Train Damage
      chapter: roads
      icon: wagon
      needs: Traders & Barbarians
      points:
        - Fail to drive off a barbarian, and your train takes a **Damage token**. Pay the extra MP, or go round.
        - To clear a token, pay for the train's level again. Level 1 costs as much as a new train.
        - At **2 tokens**, discard both, drop a level and lose the cargo.
        - Below level 1, it is wrecked. A new one costs 1 lumber, 1 wool and 1 ore, and starts at your city, or a settlement if you have none.
    - name: River Crossings
      chapter: roads
      icon: wave
      needs: Traders & Barbarians, Rivers
      points:
        - "With no bridge, a train takes the **ferry** (1 MP and 2 gold), **wades** with care (3 MP) or **fords** (1 MP)."
        - To ford, roll the train's level or less on a die. If you fail, it drops its cargo and stops on either bank.
        - With Baggage Train Damage, that failure also earns a Damage token.
    - name: Impoverished Settler
      chapter: roads
      icon: coin
      needs: Rivers
      points:
        - While you have **no gold**, hold a Penniless token, worth −1 VP. With the Poorest Settler tile, that makes **−3 VP**.
        - No score falls below 0.
    - name: Pair of Boots
      chapter: fish
      icon: boot
      needs: Fishermen
      points:
        - Whoever holds the old boot needs **2 extra VP** to win, in place of 1.
    - name: Overfishing
      chapter: fish
      icon: fish
      needs: Fishermen, New Year
      points:
        - Fish that you spend go to the **Spent** pile.
        - Each new year, move 1 random token for every 2 players, rounding down, from Spent to **Discard**.
        - Refill an empty draw pile from Discard alone.
        - When fish run short, draw in turn order until none are left.
