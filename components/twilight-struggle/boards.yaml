# Only the countries that can hold influence at the start. `ussr` and `us` are the fixed amounts.
world:
  name: Opening influence
  title: false
  grid: graph
  connected: false
  shape: rounded
  size: 264x196
  key: false
  frame: false
  layout: country
  behind: situation-room
  default: {size: 33x25, ussr: 0, us: 0, east: false, west: false, region: ""}
  assumed: The notes give only the totals. The countries and their fixed amounts are those of the published game.
  spaces:
    canada: {name: Canada, west: true, us: 2, at: [27, 46]}
    uk: {name: UK, west: true, us: 5, at: [27, 73]}
    norway: {name: Norway, west: true, at: [62, 46]}
    sweden: {name: Sweden, west: true, at: [97, 46]}
    denmark: {name: Denmark, west: true, at: [132, 46]}
    benelux: {name: Benelux, west: true, at: [62, 73]}
    west-germany: {name: West Germany, west: true, at: [97, 73]}
    france: {name: France, west: true, at: [132, 73]}
    spain-portugal: {name: Spain/Portugal, west: true, at: [27, 100]}
    italy: {name: Italy, west: true, at: [62, 100]}
    greece: {name: Greece, west: true, at: [97, 100]}
    turkey: {name: Turkey, west: true, at: [132, 100]}
    finland: {name: Finland, west: true, east: true, ussr: 1, at: [167, 46]}
    austria: {name: Austria, west: true, east: true, at: [167, 73]}
    east-germany: {name: East Germany, east: true, ussr: 3, at: [202, 46]}
    poland: {name: Poland, east: true, at: [237, 46]}
    czechoslovakia: {name: Czechoslovakia, east: true, at: [202, 73]}
    hungary: {name: Hungary, east: true, at: [237, 73]}
    yugoslavia: {name: Yugoslavia, east: true, at: [167, 100]}
    romania: {name: Romania, east: true, at: [202, 100]}
    bulgaria: {name: Bulgaria, east: true, at: [237, 100]}
    panama: {name: Panama, region: Central America, us: 1, at: [27, 139]}
    south-africa: {name: South Africa, region: Africa, us: 1, at: [62, 139]}
    israel: {name: Israel, region: Middle East, us: 1, at: [97, 139]}
    iran: {name: Iran, region: Middle East, us: 1, at: [132, 139]}
    syria: {name: Syria, region: Middle East, ussr: 1, at: [167, 139]}
    iraq: {name: Iraq, region: Middle East, ussr: 1, at: [202, 139]}
    australia: {name: Australia, region: Asia, us: 4, at: [27, 166]}
    philippines: {name: Philippines, region: Asia, us: 1, at: [62, 166]}
    japan: {name: Japan, region: Asia, us: 1, at: [97, 166]}
    south-korea: {name: South Korea, region: Asia, us: 1, at: [132, 166]}
    north-korea: {name: North Korea, region: Asia, ussr: 3, at: [167, 166]}

# These two tracks are on the published board.
defcon: {name: DEFCON, grid: track, length: 5, print: false}
calendar: {name: Turns, grid: track, length: "{{ turns }}", print: false}
