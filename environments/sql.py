"""SQL drawn from SQLModel tables, for the paths that are too hot for the ORM."""

from functools import cache

from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import SQLModel


@cache
def create_statements(base: type[SQLModel]) -> str:
    dialect = sqlite.dialect()
    tables = base.metadata.sorted_tables
    indexes = sorted((index for table in tables for index in table.indexes), key=lambda index: str(index.name))
    statements: list[CreateTable | CreateIndex] = [*map(CreateTable, tables), *map(CreateIndex, indexes)]
    return "".join(f"{statement.compile(dialect=dialect)};" for statement in statements)


@cache
def insert_statement(table: type[SQLModel], columns: tuple[str, ...] = ()) -> str:
    """An insert of `columns`, or else of every column in the order that the table declares them."""
    names = columns or tuple(table.model_fields)
    quoted = ", ".join(f'"{name}"' for name in names)
    return f'INSERT INTO "{table.__tablename__}" ({quoted}) VALUES ({", ".join("?" * len(names))})'
