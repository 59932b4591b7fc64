"""The emblems of abilities, one module to a school."""
