"""The playtest table in the browser."""
