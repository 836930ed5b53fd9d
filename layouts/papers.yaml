# Papers for --paper, upright. Sizes are millimetres unless they carry a unit.
A4: 210x297
Letter: 8.5x11in
A3: 297x420
Legal: 8.5x14in
A5: 148x210
Tabloid: 11x17in
