## Choosing a language

# The name of this language in this language, such as "Deutsch". It is not the word for "English".
# Keep it as plain text on one line: the list of languages reads this line alone.
language-name = English
language-title = Language
language-unchecked = The translations were made by an AI model. Native players have not checked them.
# The static site fetches a language when it is first chosen. $name is that language's own name, such as "Deutsch".
language-not-fetched = This language could not be loaded: { $name }. Check your connection, and choose it again.
# This label is on the terminal's home screen. Copy it unchanged: its sign is for those who cannot read the language.
language-sign = 文A { language-name }
