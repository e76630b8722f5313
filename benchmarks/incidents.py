"""False alerts and power of the change detector, over simulated days of scored traffic.

Ten topics have about a tenth of the traffic each, and means that lie up to 0.16 apart. At weekends the hard topics are
asked more, and every topic scores 0.02 lower. The change comes on a random day from the 21st to the 45th of 60.
"""

import argparse
import json
from datetime import date, timedelta

import numpy as np

from ragas_dagster.analysis.monitor.incidents import find_incidents
from ragas_dagster.core.means import summarise
from ragas_dagster.inputs.traffic.records import Day, Scale, ScoredRequest

DAYS, ROWS, TOPICS = 60, 200, 10
METRICS = ("faithfulness", "answer_relevancy", "context_relevancy")
CHANGES = ("none", "overall", "topic", "mix")
_SCORED = {"any": summarise([1.0])}


def simulate(seed: int, change: str, claims: int, metrics: int, drift: float = 0) -> tuple[list[Day], date, str]:
    """The days, the first day of the change, and its topic. A score is the share of `claims` that are supported.

    Only the first metric changes. `drift` is the deviation by which all scores swing from day to day.
    """
    draw = np.random.default_rng([seed, CHANGES.index(change)])
    first, changed, topic = date(2026, 1, 1) + timedelta(days=seed % 7), draw.integers(20, 45), draw.integers(TOPICS)
    usual, days = np.linspace(0.77, 0.93, TOPICS), []
    for number in range(DAYS):
        day = first + timedelta(days=number)
        weekend, after = day.weekday() > 4, number >= changed
        shares = np.linspace(1.4, 0.6, TOPICS) if weekend else np.linspace(0.84, 1.16, TOPICS)
        means = np.tile(usual - 0.02 * weekend + draw.normal(0, drift), (metrics, 1))
        if change == "mix":  # A topic that scores 0.45 grows from 2% of the traffic to 17%.
            means[0, topic], shares[topic] = 0.45, 1.8 if after else 0.18
        means[0] -= after * {"overall": 0.05, "topic": 0.2 * (np.arange(TOPICS) == topic)}.get(change, 0)
        asked = draw.choice(TOPICS, ROWS, p=shares / shares.sum())
        scores = (draw.binomial(claims, means[:, asked].clip(0, 1)) / claims).T.tolist()
        rows = [
            ScoredRequest(values=dict(zip(METRICS, own, strict=False)), topic=str(name))
            for own, name in zip(scores, asked.tolist(), strict=True)
        ]
        scales = dict.fromkeys(METRICS[:metrics], Scale())
        days.append(Day(day=day, status="scored", requests=ROWS, rows=rows, scales=scales, metrics=_SCORED))
    return days, first + timedelta(days=int(changed)), str(topic)


def measure(seeds: range, change: str, claims: int, metrics: int, drift: float = 0) -> dict[str, float]:
    outcomes = []
    for seed in seeds:
        days, began, topic = simulate(seed, change, claims, metrics, drift)
        incidents = find_incidents(days)
        if change == "none":
            outcomes.append({"false_alerts_a_quarter": len(incidents) * 91 / DAYS})
            continue
        later = [item for item in incidents if item.found >= began]
        # What the alert said is what was known on its day.
        found = later[0].found if later and (later[0].found - began).days < 3 else None
        alert = found and find_incidents([day for day in days if day.day <= found])[-1]
        right = ("mix" if change == "mix" else "answers", () if change == "overall" else (topic,))
        outcomes.append(
            {
                "found_in_3_days": bool(alert),
                "and_named": bool(alert) and (alert.cause, alert.topics[:1]) == right,
                "and_dated_within_a_day": bool(alert) and abs((alert.began - began).days) <= 1,
                "alerts_after_the_change": len(later),
            }
        )
    return {name: round(float(np.mean([own[name] for own in outcomes])), 2) for name in outcomes[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=1000, help="the detector was tuned on seeds below 1000")
    parser.add_argument("--claims", type=int, default=3, help="1 makes every score 0 or 1, the noisiest case")
    parser.add_argument("--metrics", type=int, default=3, choices=(1, 2, 3))
    parser.add_argument("--drift", type=float, default=0)
    parser.add_argument("--changes", nargs="+", default=CHANGES, choices=CHANGES)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.trials)
    for change in options.changes:
        print(change, json.dumps(measure(seeds, change, options.claims, options.metrics, options.drift)), flush=True)


if __name__ == "__main__":
    main()
