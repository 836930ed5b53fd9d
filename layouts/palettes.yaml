# The colours within one palette stay apart under protanopia, deuteranopia and tritanopia.
# Each name works wherever a colour does. The icon is a second signal to print beside it.
bold:
  ocean: {colour: "#1d5a9e", icon: drop}
  ember: {colour: "#c4501b", icon: flame}
  jade: {colour: "#2f9c85", icon: leaf}
  honey: {colour: "#f0c239", icon: sun}
  berry: {colour: "#72204a", icon: heart}
  sky: {colour: "#86c5ee", icon: star}
  coal: {colour: "#23262b", icon: moon}
  ash: {colour: "#d6d0c8", icon: shield}
