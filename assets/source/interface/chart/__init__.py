"""What the world map is drawn with, in sepia ink and thin washes."""
