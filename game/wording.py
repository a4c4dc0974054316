"""Small pieces of English that several screens need."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def deal_name(number: int | None) -> str:
    return "your own deck" if number is None else f"deal {number}"
