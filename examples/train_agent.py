"""Train a small agent on the exact value of each action, and score it.

The agent is linear: for each roll, a weight from each number that it sees to each action.
"""

import numpy as np
from numpy.typing import NDArray

import ur
from ur.envs import Batch, score

RULES = ur.preset("finkel", pieces=3)
STEPS, RATE = 1500, 60

ur.solve(RULES)
games = Batch(RULES, size=256, seed=1)
rng = np.random.default_rng(1)
rolls = 5  # An observation ends with a flag for each roll.
weights = np.zeros((rolls * games.observations.shape[1], len(games.actions)))


def features(observations: NDArray[np.int8]) -> NDArray[np.int8]:
    crossed = observations[:, -rolls:, None] * observations[:, None, :]
    return crossed.reshape(len(observations), -1)


def preferences(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.float64]:
    return np.where(masks, features(observations) @ weights, -np.inf)


def agent(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    actions: NDArray[np.intp] = preferences(observations, masks).argmax(axis=1)
    return actions


def report(when: str) -> None:
    if loss := score(agent, rules=RULES, seed=1):
        print(f"{when}: {100 * loss.value:.2f} points lost in a choice")


report("Before training")
for _ in range(STEPS):
    liking = preferences(games.observations, games.masks)
    odds = np.exp(liking - liking.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    values = np.nan_to_num(games.action_values())
    advantages = values - (odds * values).sum(axis=1, keepdims=True)
    weights += RATE * features(games.observations).T @ (odds * advantages) / games.size
    games.step((liking + rng.gumbel(size=liking.shape)).argmax(axis=1))
report("After training")
