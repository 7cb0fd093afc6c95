"""The engine's own patterns, each in English and in Japanese."""

from tefuda._prose.phrases import effects, log, tests, things, timing

PHRASES: dict[str, tuple[str, str]] = things.PHRASES | tests.PHRASES | effects.PHRASES | timing.PHRASES | log.PHRASES
