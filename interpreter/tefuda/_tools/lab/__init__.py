"""The balance lab: plans games, counts them, and writes the figures as JSON and as a page."""
