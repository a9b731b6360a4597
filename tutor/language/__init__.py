"""Messages, and the catalogues that put them into a language. Only a face turns a message into text."""
