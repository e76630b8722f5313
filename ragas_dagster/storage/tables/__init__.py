"""The one way in and out for tables: CSV, TSV, xlsx, JSON, JSON Lines, Parquet and DataFrames."""

from ragas_dagster.storage.tables.accounts import account, column_advice, columns_taken
from ragas_dagster.storage.tables.arranging import check_columns, read_table, renamed
from ragas_dagster.storage.tables.contexts import parse_contexts
from ragas_dagster.storage.tables.ids import parse_ids
from ragas_dagster.storage.tables.reading import Row, Table, TableSource
from ragas_dagster.storage.tables.samples import read_samples, to_answers, to_samples
from ragas_dagster.storage.tables.threads import user_turns, with_history
from ragas_dagster.storage.tables.writing import check_writable, write_table

__all__ = [
    "Row",
    "Table",
    "TableSource",
    "account",
    "check_columns",
    "check_writable",
    "column_advice",
    "columns_taken",
    "parse_contexts",
    "parse_ids",
    "read_samples",
    "read_table",
    "renamed",
    "to_answers",
    "to_samples",
    "user_turns",
    "with_history",
    "write_table",
]
