"""The report: one HTML file that needs no network. `page.py` lays out what the other modules work out."""
