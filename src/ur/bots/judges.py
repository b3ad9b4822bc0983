"""The best judge that there is for a rule set."""

from ur.rules.judging import Judge
from ur.rules.ruleset import Rules


def best_judge(rules: Rules) -> Judge:
    """The table if there is a sound one, or else estimates by search. It never solves."""
    from ur.solver.table import open_table

    return open_table(rules)
