"""What is drawn over any game's picture to guide the eye."""

from treasures_nb.scene.marks.cues import focus, glows, rings

__all__ = ["focus", "glows", "rings"]
