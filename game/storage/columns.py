"""How a field is stored in a table, and which of its values are valid."""

from typing import NamedTuple

IS_A_DATE = "date({0}, '+0 day') = {0} AND {0} >= '1'"
IS_A_SCORE = "{0} BETWEEN 0 AND 52"
IS_A_TIME = f"{{0}} BETWEEN 0 AND {2**53}"


class Column(NamedTuple):
    type: str
    """The column's SQL type and constraints, as written in CREATE TABLE."""
    check: str = "1"
    """An SQL condition that a valid value meets, with `{0}` in place of the column's name."""
    can_be_cleared: bool = False
    """Whether NULL is a value like any other. If not, it means "not known yet"."""

    def condition(self, name: str) -> str:
        """Return an SQL condition that is true if the column called `name` holds a valid value."""
        valid = f"typeof({name}) = '{self.type.split()[0].lower()}' AND {self.check.format(name)}"
        return valid if "NOT NULL" in self.type else f"{name} IS NULL OR {valid}"


def columns_of(record: type) -> dict[str, Column]:
    """Return the columns of a class whose fields are each annotated with a `Column`."""
    return {name: kind.__metadata__[0] for name, kind in record.__annotations__.items()}


def all_valid(columns: dict[str, Column]) -> str:
    """Return an SQL condition that is true of a row whose values are all valid."""
    return " AND ".join(f"({column.condition(name)})" for name, column in columns.items())
