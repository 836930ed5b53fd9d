# Cities are placed by hand, in millimetres from the top left, over the picture in art/world.svg.
world:
  name: The world
  title: false
  grid: graph
  size: 376x250
  cell: 25
  total: 24
  connected: true
  holds: minions
  key: false
  frame: false
  background: "#f7f2e6"
  behind: war-room
  layout: city
  link_kinds:
    default: {colour: "#b3262b", width: 0.9}
  spaces:
    seattle: {name: Seattle, continent: North America, at: [40, 56]}
    roswell: {name: Roswell, continent: North America, at: [54, 88]}
    new-york: {name: New York, continent: North America, at: [94, 66]}
    havana: {name: Havana, continent: North America, at: [88, 102]}
    bogota: {name: Bogotá, continent: South America, at: [100, 133]}
    manaus: {name: Manaus, continent: South America, at: [134, 140]}
    nazca: {name: Nazca, continent: South America, at: [104, 165]}
    rio: {name: Rio, continent: South America, at: [137, 174]}
    london: {name: London, continent: Europe, at: [158, 52]}
    paris: {name: Paris, continent: Europe, at: [172, 82]}
    rome: {name: Rome, continent: Europe, at: [205, 81]}
    moscow: {name: Moscow, continent: Europe, at: [220, 49]}
    dakar: {name: Dakar, continent: Africa, at: [171, 123]}
    giza: {name: Giza, continent: Africa, at: [213, 116]}
    nairobi: {name: Nairobi, continent: Africa, at: [222, 149]}
    cape-town: {name: Cape Town, continent: Africa, at: [201, 180]}
    tunguska: {name: Tunguska, continent: Asia, at: [286, 48]}
    delhi: {name: Delhi, continent: Asia, at: [264, 94]}
    tokyo: {name: Tokyo, continent: Asia, at: [331, 76]}
    bangkok: {name: Bangkok, continent: Asia, at: [299, 114]}
    darwin: {name: Darwin, continent: Oceania, at: [316, 151]}
    perth: {name: Perth, continent: Oceania, at: [292, 178]}
    sydney: {name: Sydney, continent: Oceania, at: [333, 182]}
    fiji: {name: Fiji, continent: Oceania, at: [353, 143]}
  links:
    - [seattle, roswell, havana, new-york, seattle]
    - [roswell, new-york, london, paris, rome, moscow, london]
    - [havana, bogota, manaus, rio, nazca, bogota]
    - [new-york, paris, dakar, manaus]
    - [rome, giza, dakar, cape-town, nairobi, giza, delhi]
    - [rio, cape-town, perth, darwin, sydney, perth]
    - [moscow, tunguska, tokyo, bangkok, delhi, moscow]
    - [tunguska, delhi, nairobi]
    - [bangkok, darwin, fiji, sydney]
    - [fiji, tokyo]
    # This link goes round the back of the world. The layout `war-room` draws its two ends.
    - {from: tokyo, to: seattle, line: none}
  assumed: The notes ask only for a world map of cities. This one has four on each of six continents.
