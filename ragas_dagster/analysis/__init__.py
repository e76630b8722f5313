"""What scores mean: drift against a baseline, and the gate."""
