"""`ragas-dagster` and `python -m ragas_dagster`."""


def main() -> None:
    try:
        from ragas_dagster.core import interrupts

        interrupts.watch()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    try:
        from ragas_dagster import cli  # Importing it takes long enough to be interrupted.

        cli.main()
    except (KeyboardInterrupt, Exception) as error:
        if not interrupts.caused(error):
            raise
        raise SystemExit(interrupts.EXIT_CODE) from None
    finally:
        interrupts.stop_watching()


if __name__ == "__main__":
    main()
