"""Motion as data: from the pictures before and after, and cues for what happened between."""
