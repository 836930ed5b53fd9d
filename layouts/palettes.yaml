# The colours within one palette stay apart under protanopia, deuteranopia and tritanopia.
# Each name works wherever a colour does. The icon is a second signal to print beside it.
bold:
  ocean: {colour: "#1d5a9e", icon: circle}
  ember: {colour: "#c4501b", icon: triangle}
  jade: {colour: "#12826f", icon: square}
  honey: {colour: "#f0c239", icon: star}
  berry: {colour: "#72204a", icon: diamond}
  sky: {colour: "#86c5ee", icon: hexagon}
  coal: {colour: "#23262b", icon: cross}
  ash: {colour: "#d6d0c8", icon: plus}
