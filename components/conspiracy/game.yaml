# Shows: a map of linked cities, secret identities, and a setup that keeps one card of three.
format: 1
name: Conspiracy!
tagline: Everybody is in on it. Nobody knows whose plot it is.
players: 3-5
time: 60 minutes
age: 12+
colour: "#4a2148"
icons: icons/
boards: world.yaml
layouts: layouts.yaml
assumed:
  players: The notes give no player count. There are five societies, and guessing needs at least three players.

values:
  start_influence: 10
  hand: 5
  plots_to_end:
    value: "{{ 2 * players + 1 }}"
    assumed: The notes end the game after an unstated number of plots. It is two a player, and one more.
  # A plot names only its colour. Its face looks up the rest here.
  cabal:
    red: {title: Circle of Triangles, tint: "#c22d2d", motto: Wizards who have an angle on everything.}
    blue: {title: UN Shadow Government, tint: "#1f62b0", motto: The vote was unanimous. It is next week.}
    green: {title: The Lizard Peerage, tint: "#23804f", motto: Old families with cold blood.}
    yellow: {title: The Gilded Ledger, tint: "#e5b019", motto: Everything has a price. They set it.}
    black: {title: The Night Exchange, tint: "#26242b", motto: Your call is important to them.}

components:
  plots:
    name: Plot cards
    text: Nine for each society.
    total: 45
    source: plots.csv
    names_spaces: {city: world, second_city: world}
    front: plot
    back: folder
    with: {stamp: Plot, mark: pyramid}
    assumed: >-
      The notes describe two plots and name two societies. The other plots, the other societies and
      all the counts of cards and pawns are additions.
  societies:
    name: Society cards
    text: Yours is a secret.
    total: 5
    each: {society: [red, blue, green, yellow, black]}
    front: membership
    back: folder
    with: {stamp: Society, mark: mask}
  agendas:
    name: Hidden agendas
    text: Two copies of each of eight.
    total: 16
    count: 2
    front: agenda
    back: folder
    with: {stamp: Agenda, mark: key}
    items:
      - {name: Hoarder, icon: chest, points: 1, per: every 4 influence that you have left}
      - {name: Recruiter, icon: people, points: 1, per: each minion of your colour on the board}
      - {name: Fixer, icon: gear, points: 1, per: each plot that you completed}
      - {name: Globalist, icon: globe, points: 1, per: each continent with a minion of your colour}
      - {name: Double Agent, icon: swap, points: 2, per: "each society, other than yours, for which you completed a plot"}
      - {name: Purifier, icon: skull, points: 1, per: every 2 cities with no pawn at all}
      - {name: Matchmaker, icon: ring, points: 2, per: each city with minions of two or more colours}
      - {name: Archivist, icon: book, points: 1, per: "each plot left in your hand, up to 6"}
    assumed: The notes suggest Hoarder, Recruiter and Fixer, without naming them. The rest are additions.
  minions:
    kind: counters
    text: Twelve for each society. Anyone may move them.
    size: 13
    total: 60
    each: {society: [red, blue, green, yellow, black]}
    count: 12
    front: minion
  innocents:
    kind: counters
    text: They suspect nothing.
    size: 13
    total: 24
    items: {Innocent: 24}
    front: innocent
  influence:
    kind: counters
    text: Make change whenever you like.
    shape: square
    size: 14
    total: 72
    items:
      - {name: One, worth: 1, count: 56}
      - {name: Five, worth: 5, count: 16}
    front: favour
  suspicions:
    kind: pads
    name: Suspicion sheets
    text: For your guesses and your score.
    total: "{{ players }}"
    size: 64x122
    front: suspicions
  pencils:
    kind: parts
    items: {Pencil: "{{ players }}"}

terms:
  Minion: A coloured pawn. It belongs to a society, but any player may move it.
  Innocent: A white pawn.
  Dossier: The face-down pile of plots on the board, waiting to be dealt out.
  Current plot: A plot dealt to you from the dossier. It lies face down in front of you, apart from your hand.

rules:
  every-society:
    text: Every society has plots in the deck, whether or not someone is playing it.
    check: len(plots.distinct('society')) == societies.total
  enough-innocents:
    text: There is an innocent for every city.
    check: innocents.total >= world.total
  completing:
    text: You may complete a current plot if its needs were met when your turn began.
    assumed: >-
      The notes do not say whether a plot in hand can be completed. It cannot, or there would be
      no use for the dossier.
  actions:
    text: You may take as many actions in a turn as you can pay for.
    assumed: >-
      The notes allow several actions, and price a move in resources. There is no limit, and a move
      costs influence.
  removing:
    text: A pawn that is removed goes back to the supply.
    assumed: One plot in the notes takes pawns out of the game. They return to the supply, so that no plot becomes impossible.
  exposed:
    text: If every other player names your society, you lose, whatever your score.
    assumed: The notes do not settle a tie. It goes to the player with more influence.

setup:
  influence:
    text: Each player takes {{ start_influence }} influence. The rest is the bank.
    take: influence
    which: {worth: 1}
    to: players
    each: "{{ start_influence }}"
  societies:
    text: Deal each player a society, in secret. Put any others away unseen.
    take: societies
    to: players
  agendas:
    text: Deal each player 3 hidden agendas. Keep one, and put the others away unseen.
    take: agendas
    to: players
    each: 3
    keep: 1
  hands:
    text: Deal each player a hand of {{ hand }} plots.
    take: plots
    to: players
    each: "{{ hand }}"
  deck:
    text: The other plots are the plot deck. Put it face down beside the board.
    take: plots
    to: plot_deck
  dossier:
    text: Each player chooses one plot from their hand, and puts it face down on the dossier.
    take: hands
    to: dossier
    each: 1
    choose: true
  current-plots:
    text: Shuffle the dossier and deal it out, one each. Keep this current plot apart from your hand.
    take: dossier
    to: players
  minions:
    text: Take turns to put a minion of any colour in any city, until you have each placed 2.
    take: minions
    to: world
    seats: all
    count: 2
    share: true
    choose: true
  innocents:
    text: Put an innocent in every city that is still empty. The other pawns are the supply.
    take: innocents
    to: world
    where: {empty: true}
  first: Whoever looks the most trustworthy goes first. Play passes to the left.

rulebook:
  file: rules.md
  back: summary.md
  heading_font: classical
  second_colour: "#d8b45a"
  icon: pyramid
  pattern: rays
