"""Icons and cursors. As with the icons of items, a drawing's function names its file."""
