import pytest
import torch

from training import loop

STEPS = [[float(step), 1.0] for step in range(25)]


@pytest.fixture
def train(tmp_path):
    def run(work, seen, stop_at=None):
        def loss(batch, weights):
            if batch == stop_at:
                raise InterruptedError
            seen.append(batch)
            return ((weights["head"] - batch) ** 2).sum(), 1

        (tmp_path / work).mkdir(exist_ok=True)
        return loop.train("toy", {"head": torch.zeros(3)}, STEPS, loss, tmp_path / work)["head"]

    threads = torch.get_num_threads()
    yield run
    torch.set_num_threads(threads)


def test_an_interrupted_training_takes_up_at_its_last_save_and_ends_with_the_same_weights(train):
    whole = train("whole", [])
    with pytest.raises(InterruptedError):
        train("cut", [], stop_at=23.0)
    assert whole.abs().sum() > 0 and torch.equal(train("cut", seen := []), whole)
    assert sorted(set(seen)) == [1, 20, 21, 22, 23, 24]
