name: DriveThruCards
makes: card-pdf
advice: Upload one PDF for each deck, and order a printed proof before you sell it.
sources:
  - "https://onebookshelfpublisherservice.zendesk.com/hc/en-us/articles/227867607 (the vendor's): PDF/X-1a:2003, 1/8 in of bleed and of safe zone, and poker at 2.75 x 3.75 in with bleed. It converts with US Web Coated (SWOP) v2, which --icc can name."
  - "Other projects' notes: backs and faces alternate, and the mini size (github.com/mcdemarco/cardpen, doc/howto.md)"
  - "Unverified: 240% ink, and the euro-poker, bridge and tarot sizes."
bleed: 0.125in
safe: 0.125in
dpi: 400
pdfx: x1a
ink_limit: 240
order: back-first
needs_back: true
sizes:
  poker: {size: 2.5x3.5in}
  euro-poker: {size: 63x88}
  bridge: {size: 2.25x3.5in}
  mini: {size: 1.625x2.5in}
  tarot: {size: 2.75x4.75in}
