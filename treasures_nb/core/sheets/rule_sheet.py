"""A game's rules on one printable page."""

from dataclasses import dataclass

from treasures_nb.core.errors import FileError
from treasures_nb.core.inputs.files import FilePath, write_atomically
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.options import house_rules
from treasures_nb.core.model.rulebook import Rule
from treasures_nb.core.registry import game_type
from treasures_nb.core.words import players_text
from treasures_nb.scene.svg import escape

_STYLE = """
.tnb-sheet { max-width: 190mm; padding: 2mm; background: #fff; color: #33241a;
  font: 10pt/1.3 Arial, Helvetica, "Liberation Sans", sans-serif; }
.tnb-sheet h1 { margin: 0; color: inherit; font: bold 22pt "Times New Roman", Times, serif; }
.tnb-sheet header { margin-bottom: 3mm; padding-bottom: 1mm; border-bottom: 2px solid #a9740f; }
.tnb-sheet section { columns: 2 70mm; column-gap: 7mm; }
.tnb-sheet p { margin: 0 0 2mm; break-inside: avoid; }
.tnb-sheet footer { margin-top: 2mm; font-size: 9pt; color: #65503d; }
"""


@dataclass(frozen=True)
class RuleSheet:
    """Draws itself in a notebook. `save` writes a page to open and print."""

    game: Game | type[Game]

    def html(self) -> str:
        return (
            '<!doctype html><html lang="en"><meta charset="utf-8">'
            f"<title>{escape(self.game.title)}: the rules</title>"
            f"<style>@page {{ margin: 12mm }} body {{ margin: 0 }}</style>{self._repr_html_()}"
        )

    def save(self, path: FilePath) -> None:
        """Raises FileError if it cannot be written."""
        write_atomically(path, self.html(), FileError)

    def _repr_html_(self) -> str:
        game = self.game
        return (
            f'<style>{_STYLE}</style><div class="tnb-sheet"><header><h1>{escape(game.title)}</h1>'
            f"<p>{escape(game.tagline)} For {players_text(game.player_counts)}."
            f"{''.join(f' <b>{escape(line)}</b>' for line in self._house_rules())}</p></header>"
            f"<section>{''.join(map(_paragraph, game.rulebook.values()))}</section>"
            f"<footer>{escape(game.credit)} This sheet is unofficial. "
            "Words in italics settle what the published rules leave open, or narrow them."
            "</footer></div>"
        )

    def __repr__(self) -> str:
        rules = map(str, self.game.rulebook.values())
        return "\n".join([self.game.title, *self._house_rules(), *rules])

    def _house_rules(self) -> list[str]:
        changed = house_rules(self.game.options) if isinstance(self.game, Game) else []
        return [f"House rules. {'. '.join(changed)}."] if changed else []


def rule_sheet(game: str | Game | type[Game]) -> RuleSheet:
    """The printable rules of a game, given by name, or as a game with its own options.

    Raises UsageError for an unknown game.
    """
    return RuleSheet(game if isinstance(game, Game) else game_type(game))


def _paragraph(rule: Rule) -> str:
    ruling = f" <i>{escape(rule.ruling)}</i>" if rule.ruling else ""
    return f"<p><b>{escape(rule.title)}.</b> {escape(rule.text)}{ruling}</p>"
