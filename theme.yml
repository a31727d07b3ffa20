# Your colours and type. Releases leave this file alone. Remove a # to change a line.
# Keep the quotes around a colour, and keep text dark enough to read on its background.

# accent: "#0b5788"       # links, headings and rules, on the web and in PDFs
# text: "#1c2430"
# background: "#fdfcf9"
# sidebar: "#14293d"      # its lettering is pale
# highlight: "#f0b840"
# dark-accent: "#86c3ee"  # the accent in the dark theme

# text-font: Source Serif 4    # any other font shows only on devices that have it
# heading-font: Source Sans 3
# text-size: 18                # pixels
# print-font: Libertinus Serif # or New Computer Modern, or Source Sans 3
