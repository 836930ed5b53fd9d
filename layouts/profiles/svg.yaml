name: SVG
makes: svg
cut_out: true
