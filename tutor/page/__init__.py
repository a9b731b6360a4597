"""The browser's face. It takes a message from the page's script, and returns HTML and effects.

It decides nothing about the game, and knows no HTTP, process or file. A host makes a `BrowserFace`, gives it a
journal and a way to run searches, and carries messages to it.
"""
