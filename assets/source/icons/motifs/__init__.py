"""Things that appear in several icons. Each is drawn about the origin, upright."""
