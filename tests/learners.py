"""Watch or interrupt the steps that the loop takes with a learner."""

import pytest
import torch

from pipeline.training.checkpoints import Checkpoint


def killed_and_resumed(train, learner, step, folder):
    """The result of `train(checkpoint)`, run again after it died at the end of that step."""
    checkpoint, take_step, taken = Checkpoint(folder / "state", "same inputs", 0), learner.step, []

    def dies_once(self, done):
        take_step(self, done)
        taken.append(done)
        if len(taken) == step + 1:
            raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learner, "step", dies_once)
        with pytest.raises(KeyboardInterrupt):
            train(checkpoint)
        assert Checkpoint(checkpoint.path, "other inputs").load() is None
        result = train(checkpoint)
    assert taken[step + 1] == taken[step], "only the step that died is taken again"
    return result


def steps_without_waiting_for_cuda(train, learner):
    """How many steps `train()` took. It fails if one of them read a value back."""
    loss, take_step, taken = learner.loss, learner.step, []

    def strict_loss(self, batch):
        torch.cuda.set_sync_debug_mode("error" if self.training else "default")
        return loss(self, batch)

    def last_strict_call(self, done):
        taken.append(take_step(self, done))
        torch.cuda.set_sync_debug_mode("default")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learner, "loss", strict_loss)
        patch.setattr(learner, "step", last_strict_call)
        try:
            train()
        finally:
            torch.cuda.set_sync_debug_mode("default")
    return len(taken)
