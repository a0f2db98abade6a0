"""A game as a PettingZoo environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from treasures_nb.adapters.numbering import (
    as_arrays,
    chosen,
    numbered_moves,
    rewards,
    versioned_name,
)
from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, unknown
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move

_RENDER_MODES = ("ansi", "human")


class TreasuresEnv(AECEnv):
    """The agent `player_0` has seat 0. An agent may act several times in a row."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise UsageError(unknown("render mode", render_mode, _RENDER_MODES))
        self.game = game
        self.render_mode = render_mode
        self.metadata = {
            "name": versioned_name(game),
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        actions, size = game.encoding.actions, len(game.encoding.observe(game.start().view(0)))
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._match: Match | None = None
        self._moves: dict[int, Move] = {}

    @property
    def match(self) -> Match:
        """A copy of the episode so far, to save or explore."""
        return self._started().copy()

    @property
    def moves(self) -> dict[int, Move]:
        """What each legal action means now."""
        return dict(self._moves)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The luck is that of `Match(game, seed)`. With no seed, the last one decides the next."""
        if seed is None and self._match:
            seed = digest(self._match.seed, "episode") % limits.SEED
        self._match = Match(self.game, seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._follow_match()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise UsageError(unknown("agent", agent, self.possible_agents))
        view = self._started().state.view(self.possible_agents.index(agent))
        numbers, mask = as_arrays(view, self._moves if view.is_my_turn else ())
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: Any) -> None:
        match = self._started()
        if not self.agents:
            raise UsageError("The episode is over. Call reset() for another.")
        if match.state.is_over:
            self._was_dead_step(action)
        else:
            match.play(chosen(self._moves, action))
            self._follow_match()

    def render(self) -> str | None:
        """What an onlooker sees, as text."""
        text = str(self._started().state.view(None))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _follow_match(self) -> None:
        state = self._started().state
        self._moves = numbered_moves(state)
        self.rewards = dict(zip(self.agents, rewards(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self._accumulate_rewards()
        if isinstance(state.to_move, int):
            self.agent_selection = self.possible_agents[state.to_move]
        if self.render_mode == "human":
            self.render()

    def _started(self) -> Match:
        if self._match is None:
            raise UsageError("Call reset() first.")
        return self._match
