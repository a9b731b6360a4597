"""Firefox and WebKit, which are only ever started where they can reach nothing but loopback."""
