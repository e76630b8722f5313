"""The report as a page on which a person corrects verdicts and references."""
