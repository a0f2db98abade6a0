"""A game as an OpenSpiel game."""

import json
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from treasures_nb.adapters.numbering import chosen, numbered_moves, rewards, versioned_name
from treasures_nb.adapters.recall import Trail
from treasures_nb.core.errors import UsageError
from treasures_nb.core.inputs.packs import STANDARD, load_pack, shipped_packs
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State

_CHANCES_A_DECISION = 50  # far above any deal
_classes: dict[type[Game], type["SpielGame"]] = {}
# OpenSpiel asks for the legal actions, and then applies one: number them once.
_offer = lru_cache(maxsize=8)(numbered_moves)


def registered(game: Game) -> "SpielGame":
    """`game` for OpenSpiel. From now on `pyspiel.load_game` knows its name too."""
    kind = type(game)
    if kind not in _classes:
        _classes[kind] = type(f"Spiel{kind.__name__}", (SpielGame,), {"kind": kind})
        pyspiel.register_game(_game_type(kind()), _classes[kind])
    return _classes[kind](_parameters(game))


class SpielGame(pyspiel.Game):
    """OpenSpiel rebuilds a game from its name and parameters, so those hold all of it."""

    kind: ClassVar[type[Game]]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = dict(params or {})
        pack = options.pop("pack", STANDARD)
        self.game = game = self.kind(
            pack=json.loads(unquote(pack)) if pack.startswith("%7B") else pack, **options
        )
        self.outcome_numbers = {one: number for number, one in enumerate(game.encoding.outcomes)}
        info = pyspiel.GameInfo(
            num_distinct_actions=game.encoding.actions,
            max_chance_outcomes=len(self.outcome_numbers),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if game.players > 1 else None,
            max_game_length=game.encoding.longest_game,
        )
        super().__init__(_game_type(game), info, _parameters(game))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, Trail(self.game.start()))

    def max_chance_nodes_in_history(self) -> int:
        return _CHANCES_A_DECISION * self.game.encoding.longest_game

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        if params:
            raise UsageError("The observer takes no parameters.")
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            iig_obs_type = pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.game, iig_obs_type)

    def __reduce__(self) -> tuple[Any, ...]:
        return registered, (self.game,)


class SpielState(pyspiel.State):
    def __init__(self, game: SpielGame, trail: Trail) -> None:
        super().__init__(game)
        self._trail = trail

    @property
    def state(self) -> State:
        """The same position in treasures_nb."""
        return self._trail.state

    def current_player(self) -> int:
        seat = self.state.to_move
        if isinstance(seat, int):
            return seat
        return int(pyspiel.PlayerId.CHANCE if seat is CHANCE else pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self.state.is_over

    def returns(self) -> list[float]:
        return rewards(self.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self.get_game().outcome_numbers
        return sorted((numbers[outcome], chance) for outcome, chance in self.state.chances())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that fits the player's view and has its memory, but no `history()`."""
        state = self.state.view(player).resample(Random(sampler()))
        return SpielState(self.get_game(), Trail(state, {player: self._trail.memory(player)}))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(_offer(self.state))

    def _apply_action(self, action: int) -> None:
        if self.state.to_move is CHANCE:
            numbers = self.get_game().outcome_numbers
            offer: dict[int, Move] = {numbers[one]: one for one, _ in self.state.chances()}
        else:
            offer = _offer(self.state)
        self._trail = self._trail.after(chosen(offer, action))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return str(self.state.game.encoding.outcomes[action])
        return str(_offer(self.state).get(action, f"action {action}"))

    def __str__(self) -> str:
        return str(self.state)

    def __reduce__(self) -> tuple[Any, ...]:
        """With the game, whose unpickling makes its name known to OpenSpiel in a new process."""
        return _blank_state, (registered(self.state.game),), self.__getstate__()


def _blank_state(game: SpielGame) -> SpielState:
    return SpielState.__new__(SpielState)


class Observer:
    """The view as text and numbers. With perfect recall: as text, after a digest of the past.

    Without private information it is an onlooker's view, as text. Without public information it is
    the lines of the seat's text that the onlooker's lacks.
    """

    def __init__(self, game: Game, kind: Any) -> None:
        self._encoding = game.encoding
        self._perfect_recall: bool = kind.perfect_recall
        self._public: bool = kind.public_info
        self._private: bool = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        is_whole_view = self._public and self._private
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise UsageError("An observer has the secrets of one seat at most.")
        if self._perfect_recall and not is_whole_view:
            raise UsageError("Perfect recall is of a seat's whole view, both public and private.")
        self.tensor = None
        self.dict = {}
        if is_whole_view and not self._perfect_recall:
            self.tensor = np.zeros(len(game.encoding.observe(game.start().view(0))), np.float32)
            self.dict["observation"] = self.tensor

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.state.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        text = str(state.state.view(player if self._private else None))
        if not self._public:
            public = str(state.state.view(None)).splitlines()
            return "\n".join(line for line in text.splitlines() if line not in public)
        return f"{state._trail.memory(player)}\n{text}" if self._perfect_recall else text


def _game_type(game: Game) -> Any:
    types = pyspiel.GameType
    return types(
        short_name=f"python_{versioned_name(game)}",
        long_name=game.title,
        dynamics=types.Dynamics.SEQUENTIAL,
        chance_mode=types.ChanceMode.EXPLICIT_STOCHASTIC,
        # The wider class even where nothing is secret, since IS-MCTS takes no other.
        information=types.Information.IMPERFECT_INFORMATION,
        utility=types.Utility.ZERO_SUM if game.players > 1 else types.Utility.GENERAL_SUM,
        reward_model=types.RewardModel.TERMINAL,
        max_num_players=game.player_counts[-1],
        min_num_players=game.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(type(game)()),
    )


def _parameters(game: Game) -> dict[str, Any]:
    """The options and the pack: a shipped one by name, and any other whole, as escaped JSON."""
    for name in shipped_packs(game.pack_type) or [STANDARD]:
        if load_pack(game.pack_type, game.name, name, game.title) == game.pack:
            return {**game.options.model_dump(), "pack": name}
    return {**game.options.model_dump(), "pack": quote(game.pack.model_dump_json(), safe="")}
