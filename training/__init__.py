"""Training of the local judge's adapters. `python -m training DATA` repeats it."""
