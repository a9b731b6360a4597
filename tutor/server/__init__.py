"""The web server, which is one host of the page. It alone knows HTTP, sockets and processes."""
