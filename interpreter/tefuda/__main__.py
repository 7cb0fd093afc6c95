"""Lets `python -m tefuda` stand in for the command."""

from tefuda._fronts.cli import main

if __name__ == "__main__":
    main()
