# Choose any mix: punchboard setup --variant famine --variant upkeep
# A variant switches on whatever it requires, so overfishing brings fishermen and new-year.

new-year:
  text: The first player's turn starts a year.
  set:
    components.house-rules.items.New Year.chosen: true
    setup.new-year:
      text: Give the first player the New Year token.
      take: tokens
      which: {name: New Year}
      to: players
      seats: 1
settling-nomads:
  text: Start with one settlement, one road and one gold.
  set:
    components.house-rules.items.Settling Nomads.chosen: true
    values.settlements: 1
    values.starting_gold: 1
    setup.provisions: Each player takes 1 more resource, of any kind.
  excludes: [mega-catan]
  assumed: Mega Catan has a start of its own, with a city and 5 gold, so the two do not mix.
famine:
  text: Doubles shut down one number until the next doubles.
  set: {components.house-rules.items.Famine.chosen: true}
  assumed: The doubles produce as usual, before the famine moves.
thieving-robber:
  text: Being blocked by the robber costs 1 gold.
  set: {components.house-rules.items.Thieving Robber.chosen: true}
upkeep:
  text: Pay every year, or watch your buildings crumble.
  requires: [new-year]
  set:
    components.house-rules.items.Upkeep.chosen: true
    setup.repairs: Keep the Repair tokens by the bank.
  assumed: The notes give two prices for clearing a token. The lower one is only for a building that still stands.
no-ties:
  text: A shared lead scores for nobody.
  set: {components.house-rules.items.No Ties.chosen: true}
no-maritime-trade:
  text: Without a harbour, the bank will not trade.
  set: {components.house-rules.items.No Maritime Trade.chosen: true}
no-vp-cards:
  name: No VP cards
  text: Victory point cards are discarded and replaced.
  set: {components.house-rules.items.No VP Cards.chosen: true}
barbarian-advance:
  text: A black ship rolled with a 7 sails twice.
  requires: [cities-and-knights]
  set: {components.house-rules.items.Barbarian Advance.chosen: true}
vicious-barbarians:
  text: Settlements draw raiders too, and a defeat hurts everyone.
  requires: [cities-and-knights]
  set:
    components.house-rules.items.Vicious Barbarians.chosen: true
    components.house-rules.items.Catan Falls.chosen: true
    components.house-rules.items.A New Metropolis.chosen: true
prison-break:
  text: Arrested barbarians escape on a low roll.
  requires: [mega-catan]
  set:
    components.house-rules.items.Prison Break.chosen: true
    setup.prison: {text: Put out the Prison mat., take: mats, which: {name: Prison}, to: prison, face: up}
baggage-train-damage:
  text: Lost fights wear a baggage train down.
  requires: [traders-and-barbarians]
  set:
    components.house-rules.items.Baggage Train Damage.chosen: true
    setup.damage: Keep the Damage tokens by the bank.
  assumed: Level 1 has no upgrade price, so clearing its token costs what a new train does.
river-crossings:
  text: Where there is no bridge, pay, wade or gamble.
  requires: [traders-and-barbarians, rivers]
  set: {components.house-rules.items.River Crossings.chosen: true}
impoverished-settler:
  text: An empty purse costs a further point.
  requires: [rivers]
  set: {components.house-rules.items.Impoverished Settler.chosen: true}
  assumed: The notes name no requirement, but the Poorest Settler tile belongs to Rivers.
pair-of-boots:
  text: The old boot weighs twice as much.
  requires: [fishermen]
  set: {components.house-rules.items.Pair of Boots.chosen: true}
overfishing:
  text: Spent fish return to the sea only slowly.
  requires: [fishermen, new-year]
  set:
    components.house-rules.items.Overfishing.chosen: true
    setup.fishery:
      text: Put out the Fishery mat, with the fish tokens face down on Draw.
      take: mats
      which: {name: Fishery}
      to: fishery
      face: up

# The expansions and scenarios that some house rules need.

cities-and-knights:
  name: Cities & Knights
  text: The expansion with knights, commodities and the barbarian ship.
  set:
    components.boxes.items.Cities & Knights: 1
    values.second_building: city
traders-and-barbarians:
  name: Traders & Barbarians
  text: The scenario with baggage trains.
  set: {components.boxes.items.Traders & Barbarians: 1}
rivers:
  text: The river scenario from the Traders & Barbarians box.
  set: {components.boxes.items.Traders & Barbarians: 1}
fishermen:
  text: The fishing scenario from the Traders & Barbarians box.
  set: {components.boxes.items.Traders & Barbarians: 1}
mega-catan:
  name: Mega Catan
  text: The three-island scenario, in which mighty knights arrest barbarians.
  requires: [cities-and-knights, traders-and-barbarians, rivers, fishermen]
  set:
    components.boxes.items.Seafarers: 1
    values.usual_island: false
    values.starting_gold: 5
    setup.income: Build the map, place your buildings and take your first resources by the Mega Catan rules.
