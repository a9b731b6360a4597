"""A scene in; terminal cells or SVG out."""
