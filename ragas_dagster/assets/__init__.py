"""The stages of the chain as Dagster assets, one short file each."""
