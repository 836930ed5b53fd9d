planet:
  grid: regions
  name: Monster Planet
  total: 43
  connected: true
  assumed: >-
    The notes do not show the map. It has 36 regions in four colours, and six lairs that are
    each four steps from the spaceport.
  # Symbols that touch make one region. Regions that share a border are neighbours.
  map: |
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  HC HC HC HC HC HC HC .  .  .  .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  pi pi HC HC HC HC HC HC HC HC HC wa wa .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  pi pi pi pi cr HC HC HC HC HC HC HC HC wa wa wa wa .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  pi pi pi pi pi pi cr cr HC HC HC HC je je je wa wa wa wa wa wa .  .  .  .  .  .  .
    .  .  .  .  .  .  pi pi pi pi pi pi pi cr cr cr cr HC je je je je wa wa wa wa wa wa wa .  .  .  .  .  .
    .  .  .  .  .  BP pi pi pi pi pi pi pi cr cr cr cr je je je je je wa wa wa wa wa wa wa SR .  .  .  .  .
    .  .  .  .  BP BP BP pi pi pi pi pi pi cr cr cr cr je je je je je wa wa wa wa wa wa wa SR SR .  .  .  .
    .  .  .  BP BP BP ch ch ch ch pi pi so so cr cr cr le je je je to to wa wa wa fi fi fi SR SR SR .  .  .
    .  .  .  BP BP BP ch ch ch ch ch so so so so le le le le le to to to to fi fi fi fi fi SR SR SR .  .  .
    .  .  BP BP BP BP ch ch ch ch ch so so so so le le le le le to to to to fi fi fi fi fi SR SR SR SR .  .
    .  .  BP BP BP BP ch ch ch ch ch so so so so le le le le le to to to to fi fi fi fi fi SR SR SR SR .  .
    .  BP BP BP BP BP ic ch ch ch do do so so si si le le le br br to to mi mi fi fi fi ho SR SR SR SR SR .
    .  BP BP BP ic ic ic ic ic do do do do si si si si br br br br br mi mi mi mi ho ho ho ho SR SR SR SR .
    .  BP BP ic ic ic ic ic ic do do do do si si si si br br br br br mi mi mi mi ho ho ho ho ho ho SR SR .
    na na na na ic ic ic ic ic do do do do si si si si br br br br br mi mi mi mi ho ho ho ho ho ok ok ok ok
    na na na na na ic ic pe pe pe do do sl sl si si EP EP EP br br em em mi mi mi bu ho ho ho ok ok ok ok ok
    na na na na na na pe pe pe pe pe sl sl sl sl EP EP EP EP EP em em em em em bu bu bu bu ok ok ok ok ok ok
    na na na na na na pe pe pe pe pe sl sl sl sl EP EP EP EP EP em em em em em bu bu bu bu ok ok ok ok ok ok
    na na na na na na pe pe pe pe pe sl sl sl sl EP EP EP EP EP em em em em bu bu bu bu bu ok ok ok ok ok ok
    na na na na di di di pe pe pe yo yo sl sl sp sp EP EP EP cu cu em em ba ba ba bu bu ke ke ok ok ok ok ok
    na na na di di di di di yo yo yo yo yo sp sp sp sp EP cu cu cu cu ba ba ba ba ke ke ke ke ke ke ok ok ok
    .  na di di di di di di yo yo yo yo yo sp sp sp sp cu cu cu cu cu ba ba ba ba ke ke ke ke ke ke SV SV .
    .  GB GB di di di di di yo yo yo yo yo sp sp sp sp cu cu cu cu cu ba ba ba ba ke ke ke ke ke SV SV SV .
    .  GB GB GB GB di di gr gr gr yo yo te te sp sp fr fr cu cu cu oy oy ba ba hn hn hn ke SV SV SV SV SV .
    .  .  GB GB GB GB GB gr gr gr gr te te te te fr fr fr fr fr oy oy oy oy hn hn hn hn SV SV SV SV SV .  .
    .  .  GB GB GB GB GB gr gr gr gr te te te te fr fr fr fr fr oy oy oy oy hn hn hn hn SV SV SV SV SV .  .
    .  .  .  GB GB GB GB gr gr gr gr te te te te fr fr fr fr fr oy oy oy oy hn hn hn hn SV SV SV SV .  .  .
    .  .  .  GB GB GB GB gr gr gr ws ws te te co co co fr li li li oy oy ro ro hn hn hn SV SV SV SV .  .  .
    .  .  .  .  GB GB GB ws ws ws ws ws ws co co co co co li li li li ro ro ro ro ro ro SV SV SV .  .  .  .
    .  .  .  .  .  GB ws ws ws ws ws ws ws co co co co co li li li li ro ro ro ro ro ro ro SV .  .  .  .  .
    .  .  .  .  .  .  ws ws ws ws ws ws ws co co co co RC li li li li ro ro ro ro ro ro ro .  .  .  .  .  .
    .  .  .  .  .  .  .  ws ws ws ws ws ws co co RC RC RC RC RC li li ro ro ro ro ro ro .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  ws ws ws ws RC RC RC RC RC RC RC RC RC ro ro ro ro .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  ws ws RC RC RC RC RC RC RC RC RC ro ro .  .  .  .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  .  .  .  .  .  .  RC RC RC RC RC RC RC .  .  .  .  .  .  .  .  .  .  .  .  .  .
  legend:
    EP: {name: Spaceport Epsilon, kind: spaceport, snacks: 3}
    HC: {name: Howling Crag, kind: lair, art: art/flapjaw.svg}
    SR: {name: Shimmering Rift, kind: lair, art: art/blinkwort.svg}
    SV: {name: Seething Volcano, kind: lair, art: art/magmaw.svg}
    RC: {name: Rusty Crater, kind: lair, art: art/clankers.svg}
    GB: {name: Gurgling Bog, kind: lair, art: art/gloop.svg}
    BP: {name: Bottomless Pit, kind: lair, art: art/nom-nom.svg}
    ch: {name: Chilli Gap, kind: red, snacks: 1}
    to: {name: Toast Rock, kind: red, snacks: 2}
    si: {name: Sizzle, kind: red, snacks: 1}
    ho: {name: Hot Pot, kind: red, snacks: 1}
    em: {name: Ember End, kind: red, snacks: 1}
    ke: {name: Kebab Hill, kind: red, snacks: 2}
    gr: {name: Grillby, kind: red, snacks: 2}
    fr: {name: Fry Flats, kind: red, snacks: 1}
    ro: {name: Roaston, kind: red, snacks: 1}
    pi: {name: Pickle Park, kind: green, snacks: 2}
    le: {name: Leek Wood, kind: green, snacks: 1}
    mi: {name: Mintham, kind: green, snacks: 1}
    pe: {name: Pea Patch, kind: green, snacks: 2}
    ok: {name: Okra Vale, kind: green, snacks: 2}
    sp: {name: Sprout, kind: green, snacks: 1}
    ba: {name: Basil Bend, kind: green, snacks: 1}
    ws: {name: Wasabi, kind: green, snacks: 2}
    li: {name: Lime Lane, kind: green, snacks: 2}
    cr: {name: Crumbton, kind: yellow, snacks: 2}
    wa: {name: Waffle, kind: yellow, snacks: 1}
    do: {name: Dough Dune, kind: yellow, snacks: 1}
    na: {name: Nacho Pass, kind: yellow, snacks: 1}
    bu: {name: Butterby, kind: yellow, snacks: 3}
    yo: {name: Yolk Plain, kind: yellow, snacks: 1}
    cu: {name: Custard, kind: yellow, snacks: 1}
    hn: {name: Honey Hill, kind: yellow, snacks: 1}
    co: {name: Corn Row, kind: yellow, snacks: 1}
    je: {name: Jelly Bay, kind: blue, snacks: 1}
    so: {name: Soup Sound, kind: blue, snacks: 3}
    fi: {name: Fizzport, kind: blue, snacks: 2}
    ic: {name: Ice Pop, kind: blue, snacks: 2}
    br: {name: Brine, kind: blue, snacks: 1}
    sl: {name: Slush Lake, kind: blue, snacks: 1}
    di: {name: Dip Cove, kind: blue, snacks: 1}
    te: {name: Tea Pond, kind: blue, snacks: 3}
    oy: {name: Oyster Isle, kind: blue, snacks: 2}
  default: {icon: none, label: "", layout: region}
  kinds:
    red: {fill: "#f7917f"}
    green: {fill: "#9fdc7c"}
    yellow: {fill: "#ffe283"}
    blue: {fill: "#92cdf7"}
    lair: {fill: "#e2d2f5", layout: lair}
    spaceport: {fill: white, layout: spaceport}
  size: 360x262 # two sheets of A4 or Letter
  at: [10.25, 10.25]
  cell: 6.9
  background: "#f6f0fc"
  lines: "#2b1840"
  title: false
  key: false
  frame: false
  behind: planet-surround
