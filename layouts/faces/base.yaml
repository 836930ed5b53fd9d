about: Draws nothing. It holds the theme that every built-in layout shares.
defaults:
  title: "{{ item_name }}"
  color: "{{ game_colour }}"
  colour: "{{ color }}"
  paper: white
  ink: "#1c1c21"
  font: display
  text_font: sans
  icon: ""
  pattern: none
  image: ""
  art: "{{ image }}"
  type: ""
  cost: ""
  value: ""
  text: ""
  flavor: ""
  flavour: "{{ flavor }}"
  footer: ""
