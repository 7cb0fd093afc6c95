"""A checked game: its declarations, and its rules as a typed IR."""
