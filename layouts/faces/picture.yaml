about: Finished art over the whole face, run on into the bleed.
extends: base
elements:
  art: {image: "{{ art }}", fit: cover}
