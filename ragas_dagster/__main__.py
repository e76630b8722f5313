"""`python -m ragas_dagster`."""

from ragas_dagster.cli import main

main()
