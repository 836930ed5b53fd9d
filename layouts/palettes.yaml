# The colours within one palette stay apart under protanopia, deuteranopia and tritanopia.
# Each name works wherever a colour does. The icon is a second signal to print beside it.
# The automatic layout gives a colour first to a category that it `suits`.
bold:
  ocean: {colour: "#224d9e", icon: circle, suits: water sea ocean river}
  ember: {colour: "#c4501b", icon: triangle, suits: fire flame heart attack}
  jade: {colour: "#12826f", icon: square, suits: forest nature grass plant wood club}
  honey: {colour: "#f0c239", icon: star, suits: gold sun light treasure coin}
  berry: {colour: "#791d62", icon: diamond, suits: magic poison blood diamond}
  sky: {colour: "#86c5ee", icon: hexagon, suits: air wind ice sky}
  coal: {colour: "#1c1c1e", icon: cross, suits: dark death night shadow spade}
  ash: {colour: "#d6d0c8", icon: plus, suits: stone metal neutral}
