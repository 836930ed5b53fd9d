# What rulebook pages print around the text. A game replaces any of these under `rulebook: words:`.
# Each sees the game's name, tagline, designer, time, age, version and player_range.

# Covers
title: "{{ name }}"
subtitle: "{{ tagline }}"
kicker: Rulebook
byline: "{% if designer %}A game by {{ designer }}{% endif %}"
cover_players: "{{ player_range }} {{ 'player' if player_range == '1' else 'players' }}"
cover_time: "{{ time | replace('-', '–') }}{% if time and time[-1] in '0123456789' %} min{% endif %}"
cover_age: "{% if age %}Age {{ age }}{% endif %}"
back_title: At a glance
notes: Notes
imprint: "{{ name }}{% if version %} · version {{ version }}{% endif %}{% if designer %} · {{ designer }}{% endif %}"

# Running heads, on left-hand and right-hand pages
head_left: "{{ name }}"
head: "{{ chapter }}"

# In the text
contents: Contents
page: "page {{ number }}"
players: Players
for_players: "{{ counts }} {{ 'player' if counts == '1' else 'players' }}"
with_players: "With {{ counts }} {{ 'player' if counts == '1' else 'players' }}:"
or: or
board: Board
per_player: "{{ number }} for each player."
used: "Use {{ amounts }}."
not_printed: not printed
more: "and {{ number }} more"
roll: "Roll {{ dice }}"
number: Number
result: Result
piece: Name
copies: "#"
requires: Needs
excludes: Not with
usually: Usually
changed: With this variant
usual_choice: "usually {{ choice }}"
dealt: "An example setup for {{ counts }} {{ 'player' if counts == '1' else 'players' }}."
seat: "Player {{ number }}{% if side %}: {{ side }}{% endif %}"

# The companion
tab_setup: Setup
tab_rules: Rules
tab_pieces: Pieces
tab_terms: Terms
tables: Tables
figures: Numbers
rule_list: Every rule
search: Search rules, pieces and terms
found: Found
nothing_found: Nothing matches.
your_game: Your game
variants: Variants
clear_ticks: Clear the ticks
not_playable: These choices cannot be played with this many players.
uncombined: More than one of your choices changes this. Apply each change.
