"""Production traffic: its sources, the sample of each day, and what is kept of it."""
