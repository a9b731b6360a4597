"""A scene goes in, and terminal cells, SVG or a self-contained HTML file comes out."""
