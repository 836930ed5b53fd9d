# The wording of every house rule. The cards and the rulebook both print it from here.
house-rules:
  name: House rule cards
  text: Lay out the ones that you play with.
  total: 8
  front: notice
  fields: {chosen: false, needs: "", example: ""}
  items:
    - name: Skateboard as a Weapon
      icon: skateboard
      lines:
        - After a combat roll, you may **discard the Skateboard for +2**.
        - You keep its speed this turn only if you have already rolled to move.
      example: You roll a 2 against an ordinary zombie. One broken board makes it a 4, and a kill.
    - name: Running Over Zombies
      icon: car
      lines:
        - While you drive with the Keys card, you may spend its **movement like bullets**, as often as it lasts.
        - Each point is +1 to a combat roll.
      example: Drive 5 squares, roll a 1 and spend 3 to win. You can still drive {{ car_moves - 8 }}.
    - name: In-store Weaponry
      icon: search
      lines:
        - Items that are tied to a building stay **out of the deck**.
        - End your move in a building that has any, and you may roll. On a **5 or 6**, choose one and put it straight into play.
        - Once used, it leaves the game.
    - name: Shotgun Shells
      icon: shell
      lines:
        - The Shotgun card comes with {{ shells_per_gun }} shells. Fire them when you like, for **+{{ shell_bonus }}** to a combat roll.
        - Only **1 shell in each combat**.
        - Cards that use bullets cannot use shells.
    - name: Healthy Movement
      icon: heart
      lines:
        - Add **half your life tokens**, rounded down, to each movement roll. Apply any cards after that.
        - There is no bonus in a Motor Pool jeep.
      example: With 3 life, a roll of 3 moves you {{ 3 + stamina[3] }}. A card that halves it leaves 2.
    - name: Protected Helipad
      icon: helipad
      needs: Zombie Corps(e)
      lines:
        - When any helipad is placed, put an **enhanced zombie** on its centre square.
        - "*Alternate Food Source* does nothing to zombies on a helipad tile. You must fight them."
    - name: Radioactive Zombies
      icon: atom
      needs: Zombie Corps(e)
      lines:
        - After the zombies move, each enhanced zombie **infects 1 ordinary zombie** next to it.
        - Return the victim to the pool, and put an enhanced zombie in its place.
        - The active player picks the victims, who infect nobody this turn.
      example: In a crowd, two become four, and then eight.
    - name: Exploration
      icon: road
      lines:
        - Draw no tile to start your turn. Instead, **each time you reach the map's edge**, add a tile there.
        - If it cannot fit, shuffle it back and draw again.
        - If it is a helipad, whoever has the fewest kills places it, and you draw again.
