"""The training loop that the adapters share. It saves as it goes, and takes up where it was stopped."""

import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import torch
from safetensors.torch import save_file
from torch import Tensor

from ragas_dagster.core.records import digest
from ragas_dagster.language.models.encoder import WIDTH, Adapter
from ragas_dagster.scoring.judges.local.trained import FOLDER

log = logging.getLogger(__name__)
T = TypeVar("T")

_SHAPES = {"qkv": (WIDTH, 3 * WIDTH), "out": (WIDTH, WIDTH), "up": (WIDTH, 4 * WIDTH), "down": (4 * WIDTH, WIDTH)}
_RATES = {"a": 5e-4, "b": 5e-4, "hints": 2e-2, "flags": 3e-3, "trust": 3e-3, "fault": 4e-4, "head": 4e-4, "tag": 6e-4}
_STEPS_PER_SAVE = 10


def lora(layers: int, rank: int) -> dict[str, Tensor]:
    """Factors whose product starts at zero."""
    generator, weights = torch.Generator().manual_seed(0), {}
    for layer in range(layers):
        for name, (inputs, outputs) in _SHAPES.items():
            weights[f"{layer}.{name}.a"] = torch.randn(inputs, rank, generator=generator) / inputs**0.5
            weights[f"{layer}.{name}.b"] = torch.zeros(rank, outputs)
    return weights


def train(
    name: str,
    start: Adapter,
    steps: Sequence[Sequence[T]],
    loss: Callable[[T, Adapter], tuple[Tensor, int]],
    work: Path,
    pace: float = 1.0,
) -> Adapter:
    """Each step is a few batches, computed side by side. `loss` gives a batch's sum and its count of examples."""
    weights = {key: tensor.clone().requires_grad_() for key, tensor in start.items()}
    groups = [{"params": [tensor], "lr": pace * _RATES[key.rpartition(".")[2]]} for key, tensor in weights.items()]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 20, 1.02 - step / len(steps)))
    # Other numbers of steps start anew. A change within the same steps goes unseen.
    saved = work / f"{name}-{digest(len(steps), [len(step) for step in steps], pace)[:8]}.pt"
    if saved.exists():
        state = torch.load(saved)
        optimizer.load_state_dict(state["optimizer"])
        schedule.load_state_dict(state["schedule"])
        for key, tensor in weights.items():
            tensor.data = state["weights"][key].data

    def gradients(batch: T) -> tuple[float, int, Sequence[Tensor]]:
        total, count = loss(batch, weights)
        return total.item(), count, torch.autograd.grad(total, list(weights.values()), materialize_grads=True)

    # A core for each batch is quicker than all cores on each product, and suffers less from other work.
    torch.set_num_threads(1)
    losses = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while (step := schedule.last_epoch) < len(steps):
            totals, counts, grads = zip(*pool.map(gradients, steps[step]), strict=True)
            for tensor, parts in zip(weights.values(), zip(*grads, strict=True), strict=True):
                tensor.grad = sum(parts) / sum(counts)
            torch.nn.utils.clip_grad_norm_(weights.values(), 1.0, error_if_nonfinite=True)
            optimizer.step()
            schedule.step()
            losses.append(sum(totals) / sum(counts))
            if (step + 1) % _STEPS_PER_SAVE == 0 or step + 1 == len(steps):
                state = {"weights": weights, "optimizer": optimizer.state_dict(), "schedule": schedule.state_dict()}
                torch.save(state, saved.with_suffix(".part"))
                saved.with_suffix(".part").replace(saved)
                log.info("%s: step %d of %d, loss %.3f", name, step + 1, len(steps), sum(losses) / len(losses))
                losses = []
    return {key: tensor.detach() for key, tensor in weights.items()}


def ship(name: str, adapter: Adapter) -> None:
    save_file({key: tensor.half() for key, tensor in adapter.items()}, FOLDER / f"{name}.safetensors")
