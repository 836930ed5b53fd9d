name: PNG
makes: png
dpi: 300
cut_out: true
