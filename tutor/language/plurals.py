"""Which plural form a whole number takes in each language, by Unicode's CLDR."""


def plural_form(language: str, number: int) -> str:
    """Return "one", "few", "many" or "other". A language that is not listed here is taken to count as English does."""
    number = abs(number)
    match language.partition("-")[0]:
        case "zh":
            return "other"
        case "fr" | "pt":
            return "one" if number <= 1 else _other_or_millions(number)
        case "es" | "it":
            return "one" if number == 1 else _other_or_millions(number)
        case "pl":
            return "one" if number == 1 else _few_or_many(number)
        case "ru":
            return "one" if number % 10 == 1 and number % 100 != 11 else _few_or_many(number)
    return "one" if number == 1 else "other"


def _other_or_millions(number: int) -> str:
    return "many" if number and number % 1_000_000 == 0 else "other"


def _few_or_many(number: int) -> str:
    return "few" if number % 10 in (2, 3, 4) and number % 100 not in (12, 13, 14) else "many"
