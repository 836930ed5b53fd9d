# Shows: a setup reference for two unequal sides, with fixed and free placements that validate judges.
format: 1
name: Twilight Struggle Reference
tagline: Setup, turn order and scoring for both superpowers.
players: 2
time: 3 hours
age: 13+
colour: "#2b3440"
layouts: layouts.yaml
seats: {ussr: 1, us: 1}
assumed:
  Time and age: The notes give neither.
  Control: >-
    The notes have control exceed a country's stability. The published game asks for a lead over
    your opponent of at least its stability, and these aids follow that.
  Domination: The notes leave out that it needs a country that is no battleground. The aids include it.
  The China Card: The notes are unsure whether it may push a scoring card out of the turn. It may not.
  DEFCON limits: The notes refer to the board for the regions that each level closes. The aids list them.
  Small rules: >-
    The published game supplies three that the notes skip. DEFCON stops at 5, Military Ops reset each
    turn, and a card spent on the Space Race has no event.

options:
  bid:
    choices: [0, 1, 2, 3]
    default: 0
    text: Extra US influence, bid for the right to play the USSR.
    assumed: The notes suggest a bid but give no method. It goes where the US already has influence.

values:
  hand: 8
  later_hand: 9
  turns: 10
  early_rounds: 6
  later_rounds: 7
  mid_war: 4
  late_war: 8
  starting_defcon: 5
  winning_lead: 20
  ussr_influence: 15
  ussr_free: 6
  us_influence: 25
  us_free: 7

boards: boards.yaml

components: [aids.yaml, pieces.yaml]

rules:
  ussr-total:
    name: USSR influence
    text: The USSR starts with {{ ussr_influence }} influence, of which it places {{ ussr_free }} freely.
    check: world.sum('ussr') + ussr_free == ussr_influence
  us-total:
    name: US influence
    text: The US starts with {{ us_influence }} influence, of which it places {{ us_free }} freely.
    check: world.sum('us') + us_free == us_influence

setup:
  hands:
    text: Shuffle the Early War cards and deal {{ hand }} to each player. Look at them before you place any influence.
    take: early-war
    to: players
    each: "{{ hand }}"
    face: down
  deck: {text: The rest are the draw pile., take: early-war, to: draw_pile}
  china: {name: China Card, text: The USSR also takes the China Card., take: china, to: ussr, face: up}
  ussr-fixed:
    name: USSR influence
    text: The USSR puts 3 influence in each of East Germany and North Korea, and 1 in each of Finland, Syria and Iraq.
    take: influence
    which: {name: USSR}
    to: world
    each: "{{ ussr }}" # Each country's own amount, from boards.yaml.
  ussr-free:
    name: USSR's choice
    text: It spreads {{ ussr_free }} more over Eastern Europe as it likes.
    take: influence
    which: {name: USSR}
    to: world
    where: {east: true}
    seats: ussr
    count: "{{ ussr_free }}"
    share: true
    choose: true
  us-fixed:
    name: US influence
    text: >-
      The US puts 5 influence in the UK, 4 in Australia, 2 in Canada, and 1 in each of Iran, Israel,
      Japan, South Korea, the Philippines, Panama and South Africa.
    take: influence
    which: {name: US}
    to: world
    each: "{{ us }}"
  us-free:
    name: US's choice
    text: It spreads {{ us_free }} more over Western Europe as it likes.
    take: influence
    which: {name: US}
    to: world
    where: {west: true}
    seats: us
    count: "{{ us_free }}"
    share: true
    choose: true
  bid:
    when: bid > 0
    text: The US adds the bid of {{ bid }} to countries where it already has influence.
    take: influence
    which: {name: US}
    to: world
    where: {component: influence, name: US}
    seats: us
    count: "{{ bid }}"
    share: true
    choose: true
  defcon:
    name: DEFCON
    text: Put the DEFCON marker on {{ starting_defcon }}.
    take: markers
    which: {name: DEFCON}
    to: defcon
    where: {number: "{{ starting_defcon }}"}
  turn:
    text: Put the Turn marker on 1.
    take: markers
    which: {name: Turn}
    to: calendar
    where: {number: 1}
  markers:
    text: Put the VP marker and both sides' Space Race and Military Ops markers on zero.
    take: markers
    to: on_zero
    face: up

terms:
  Battleground: A key country, marked in purple on the board.
  Event: What a card's text does.
  Headline: The card that each side plays first in a turn, as an event.
  Ops: The number in a card's star, spent on influence, realignment, a coup or the Space Race.
  Phasing player: The one whose card is being played.
  Region: One of the map's six parts. Some have subregions, such as Eastern Europe.
  Stability: The lead in influence that you need to control a country.

rulebook:
  file: rules.md
  heading_font: stencil
  font: slab
  second_colour: "#b3262b"
  pattern: rings
  icon: globe
  picture: art/divided.svg
  back: summary.md
