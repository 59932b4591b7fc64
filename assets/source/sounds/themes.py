"""The tunes, in the notation that `score` describes."""

from random import Random

from .instruments import HARP, LUTE, PSALTERY, drone
from .loop import Wave, reverb
from .score import Metre, pitch


def village(random: Random) -> Wave:
    """A slow jig in G major."""
    metre = Metre(bars=16, beats=6, beat_seconds=0.32)
    melody = """
        D4:2 G4 B4:2 A4 | G4:1.5 A4:0.5 B4 D5:3 | E5:2 D5 C5:2 E5 | D5:2 B4 A4:3 |
        D4:2 G4 B4:2 A4 | G4:1.5 A4:0.5 B4 E5:3 | D5:2 C5 A4:2 F#4 | G4:4 B4 D5 |
        G5:2 F#5 E5:2 B4 | C5:1.5 D5:0.5 E5 G5:3 | D5:2 B4 G4 A4 B4 | A4:4 B4 C5 |
        D5:2 G4 B4:2 D5 | E5:1.5 D5:0.5 C5 G4:3 | A4 C5 B4 A4:2 F#4 | G4:6
    """
    chords = {
        "G": "G2:2 D3 B3:2 D3",
        "C": "C3:2 G3 E4:2 G3",
        "D": "D3:2 A3 D4:2 A3",
        "Em": "E3:2 G3 B3:2 G3",
    }
    harmony = _arpeggios(chords, "G G C D G Em D G Em C G D G C D G")
    strings = metre.play(random, LUTE, melody) + 0.6 * metre.play(random, HARP, harmony, True)
    return reverb(random, strings, 1.6, 0.35) + 0.14 * _hum(random, metre, "G2 D3")


def wild(random: Random) -> Wave:
    """An air in D Dorian, which ends on a question so that it can begin again."""
    metre = Metre(bars=16, beats=3, beat_seconds=0.8)
    melody = """
        A4 D5:1.5 E5:0.5 | F5:2 E5:0.5 D5:0.5 | E5 C5 G4 | A4:3 |
        A4 C5:1.5 D5:0.5 | B4:2 G4 | A4:1.5 G4:0.5 E4 | D4:3 |
        F5 G5 A5 | G5:2 E5 | F5:1.5 E5:0.5 D5 | C5:2 A4 |
        B4 D5:1.5 B4:0.5 | A4:2 F4 | G4 E4:1.5 G4:0.5 | A4:3
    """
    chords = {
        "Dm": "D3:0.5 A3:0.5 F4 A3",
        "C": "C3:0.5 G3:0.5 E4 G3",
        "F": "F3:0.5 A3:0.5 C4 A3",
        "G": "G2:0.5 D3:0.5 B3 G3",
        "Am": "A2:0.5 E3:0.5 C4 A3",
    }
    harmony = _arpeggios(chords, "Dm Dm C Dm F G Am Dm F C Dm Am G Dm C Am")
    strings = metre.play(random, HARP, melody) + 0.55 * metre.play(random, LUTE, harmony, True)
    return reverb(random, strings, 2.8, 0.5) + 0.17 * _hum(random, metre, "D2 A2 D3")


def deep(random: Random) -> Wave:
    """E Phrygian, leaning on the semitone and the tritone above the drone."""
    metre = Metre(bars=10, beats=4, beat_seconds=1)
    melody = """
        E4:1.5 F4:0.5 B4:2 | Bb4:4 | - G4 F4:1.5 G4:0.5 | E4:4 | E4:1.5 F4:0.5 C5:2 |
        B4:2 F5:2 | E5:4 | - Bb4 G4 E4 | F4:3 D#4 | -:4
    """
    bass = "E2:4 | -:2 E3:2 | -:4 | E2:3 Bb2 | A2:4 | -:4 | C3:4 | Bb2:4 | -:2 B2:2 | F2:4"
    strings = metre.play(random, PSALTERY, melody) + 0.6 * metre.play(random, LUTE, bass)
    return reverb(random, strings, 4.5, 0.8) + 0.4 * _hum(random, metre, "E2 B2 F3")


def _arpeggios(chords: dict[str, str], progression: str) -> str:
    return "|".join(chords[name] for name in progression.split())


def _hum(random: Random, metre: Metre, notes: str) -> Wave:
    return drone(random, metre.seconds, [pitch(note) for note in notes.split()])
