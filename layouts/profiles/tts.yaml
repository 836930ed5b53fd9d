name: Tabletop Simulator
makes: tabletop
advice: Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder.
sources:
  - "github.com/Berserk-Games/Tabletop-Simulator-Knowledge-Base, docs/custom-content (the maker's): asset-creation.md for RGB and 4096 px; custom-deck.md for unique backs and Back is Hidden; save-file-format.md for DeckIDs, and a sheet's key as the hundreds of a CardID"
  - "Other projects' save files: sheets of 10 x 7, and the keys of a custom tile"
  - "Unverified: the scale of objects, and which way a hex points."
dpi: 300
grid: 10x7
max_pixels: 4096
# A screen cuts nothing off, and shows a coarser picture well.
safe: 0
safe_small: 0
min_dpi: 150
