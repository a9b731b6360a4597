gist-legal-result = Legal. Result: { $headline }
gist-headline-as-sentence = { $headline }.
