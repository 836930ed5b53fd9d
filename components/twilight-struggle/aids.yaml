# Each side of an aid is a list of sections. The rulebook prints the same words.
aids:
  name: Player aids
  text: Two double-sided cards for each superpower.
  size: 95x132
  front: briefing
  back: briefing-reverse
  items:
    - name: The turn
      each: &sides
        power: [{power: USSR, colour: "#b3262b"}, {power: US, colour: "#1f4e8c"}]
      sections:
        1. Ease off and deal: Raise DEFCON by 1, up to 5. Refill hands to **{{ hand }}**, or **{{ later_hand }}** from turn {{ mid_war }}.
        2. Headlines: Each side picks a card in secret, and both show them together. Play only their events, higher Ops first. The US wins ties, and scoring cards count 0. An enemy event is carried out by the enemy, but you remain the phasing player.
        3. Action rounds: Starting with the USSR, take turns to play a card, **{{ early_rounds }}** each, or **{{ later_rounds }}** from turn {{ mid_war }}. You may not pass. Keep your last card for next turn, but **never a scoring card**.
        4. Military Ops: You need as many as the present DEFCON level. Your opponent scores 1 VP for each that you lack. Then reset both markers.
        5. Next turn: Turn the China Card face up and move the Turn marker. Shuffle Mid War into the draw pile for turn **{{ mid_war }}**, and Late War for turn **{{ late_war }}**. Discards wait until the pile runs out.
      reverse: Playing a card
      reverse_sections:
        Event or Ops: Play your own or a neutral card for one or the other. An **enemy** card gives you its Ops, but its event happens too, before or after as you choose.
        After an event: A card with an asterisk leaves the game, unless its event could not happen. An event that happens to no effect still counts. An underlined card stays on the table until it is cancelled.
        Wars: They need no influence in the target. The side that the event favours gets the VP and Military Ops, whoever played it.
        The China Card: It is outside your hand limit. Once you play it, pass it face down to your opponent. It cannot be a headline, be discarded or keep a scoring card from being played, and you never have to play it.
        DEFCON: At **4**, no coups or realignments in Europe. At **3**, none in Asia either. At **2**, the Middle East closes too. At **1**, the phasing player loses.
    - name: Operations
      each: *sides
      sections:
        Place influence: Add points one at a time, in or next to countries where you had influence as the round began. Each costs **1 Op**, or **2** while the enemy controls the country. Your superpower always counts as yours.
        Realign: For **1 Op** a roll, both sides roll a die. Add 1 for each neighbouring country that you control, 1 for your superpower next door, and 1 for having more influence there. The loser removes the difference. A tie does nothing.
        Coup: Pick a country with enemy influence, and work out **die + Ops − twice its stability**. Remove that much enemy influence, and add your own for any left over. Gain Military Ops equal to the card's. In a battleground, **DEFCON drops by 1**.
        Space Race: Once a turn, discard a card with at least the Ops that your next box asks for, and roll to advance. Its event does not happen. A box's two numbers are VP for first and second to arrive. Only the first gains its ability, until the other catches up.
      reverse: Scoring
      reverse_sections:
        Control of a country: Lead your opponent there by at least its stability.
        Standing in a region: "**Presence:** control any country.\n**Domination:** control more countries and more battlegrounds than your opponent, with at least one country that is no battleground.\n**Control:** control more countries, and every battleground."
        Scoring a region: Take the card's VP for your best standing. Add **1** for each battleground that you control there, and **1** for each of your countries next to the enemy superpower.
        Winning at once: Lead by **{{ winning_lead }} VP**, or control Europe when it is scored, or see DEFCON reach 1 while your opponent is phasing. A player caught holding a scoring card loses, even if Military Ops have just brought them to {{ winning_lead }}.
        After the last turn: Score every region, and the leader wins. Passing {{ winning_lead }} no longer ends the game, but control of Europe still does.
