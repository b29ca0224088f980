"""Each learner on a stand-in for a GPU: torch's meta device, whose tensors have shapes but no values.

This shows that it keeps its tensors together and does not wait for them. It shows nothing of CUDA's kernels.
"""

from contextlib import nullcontext
from functools import partial

import numpy as np
import pytest
import torch
from planted_bias import planted
from planted_triggers import SETTINGS, Study, comments, rows_of
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from pipeline.methods.backbones import frozen
from pipeline.methods.backbones.finetuned import EncoderLearner
from pipeline.methods.backbones.piece_training import PieceLearner
from pipeline.methods.base import Run
from pipeline.methods.dropout import Dropout
from pipeline.methods.uniform import Uniform
from pipeline.settings.tagging import TaggerTraining
from pipeline.settings.toxicity import UNIFORM_TRAINING, Finetuning
from pipeline.tagging.dataset import Dataset, Split
from pipeline.tagging.model import input_table
from pipeline.tagging.training import TaggerLearner
from pipeline.training import loop
from pipeline.training.objective import Objective

DEVICE = torch.device("meta")


class PretendGpu(TorchDispatchMode):
    """Lists what a GPU would refuse or wait for. An operation whose size depends on values raises."""

    def __init__(self):
        super().__init__()
        self.mixed, self.transfers, self.operations = [], 0, 0

    def __torch_dispatch__(self, operation, types, arguments=(), options=None):
        options = options or {}
        tensors = [one for one in tree_leaves((arguments, options)) if isinstance(one, torch.Tensor)]
        on_device = any(tensor.is_meta for tensor in tensors)
        self.operations += on_device
        if on_device and operation is torch.ops.aten._local_scalar_dense.default:
            self.transfers += 1
            return 0.5
        if operation is torch.ops.aten._to_copy.default and options.get("device") == DEVICE:
            self.transfers += not on_device
        elif on_device and any(tensor.ndim and not tensor.is_meta for tensor in tensors):
            self.mixed.append(operation)
        return operation(*arguments, **options)


def head(batch_size):
    task, run = planted(180), Run(0, DEVICE, 0.7)
    rows, settings = task.rows(task.split.train), UNIFORM_TRAINING.replace(batch_size=batch_size)
    return frozen.HeadLearner(Uniform(identities=("x",)).objective(rows, run), settings, rows, rows, run)


def encoder(batch_size, folder):
    rows = planted(32).rows(np.ones(32, bool))
    run = Run(0, DEVICE, 0.7, encoder_folder=str(folder))
    return EncoderLearner(Objective(), Finetuning(batch_size=batch_size, precision="float32"), rows, rows, run)


def trigger_network(batch_size):
    study, rows = Study(), rows_of(*comments(32, 0))
    run, settings = study.run(DEVICE), SETTINGS.replace(batch_size=batch_size, perturbation=0.5)
    return PieceLearner(Objective(), "attention", settings, Dropout().transform(rows, run), rows, run)


def tagger(batch_size):
    words = np.arange(64) % 4
    dataset = Dataset(list("abcd"), {"pos": ["X", "Y"]}, {"train": Split(np.full(32, 2), words, {"pos": words % 2})})
    return TaggerLearner(dataset, input_table(np.eye(4), DEVICE), TaggerTraining(batch_size=batch_size), 0)


@pytest.mark.parametrize("make_learner", [head, encoder, trigger_network, tagger])
def test_more_steps_move_nothing_more_between_host_and_device(make_learner, monkeypatch, tiny_bert):
    # transformers reads back, in each of the two further steps, whether the batch has any padding.
    allowed = 2 * (make_learner is encoder)
    make_learner = partial(encoder, folder=tiny_bert) if make_learner is encoder else make_learner
    monkeypatch.setattr(torch, "autocast", lambda *_, **__: nullcontext())
    monkeypatch.setattr(frozen, "has_fast_bf16", lambda device: True)
    few, many = PretendGpu(), PretendGpu()
    for gpu, batch_size in ((few, 16), (many, 8)):
        with PretendGpu():
            learner = make_learner(batch_size)
        # The stand-in has no fused optimizer, and no values to validate.
        groups = [{"params": group["params"]} for group in learner.optimizer.param_groups]
        learner.optimizer, learner.epochs = torch.optim.SGD(groups), 1
        learner.validate, learner.finished = lambda _: {}, lambda _: True
        with gpu:
            loop.train(learner, 0)
    assert many.operations > 1.5 * few.operations
    assert many.transfers <= few.transfers + allowed
    assert not many.mixed


def test_the_stand_in_sees_an_upload_a_read_and_a_mix():
    with PretendGpu() as gpu:
        there = torch.ones(3).to(DEVICE)
        there[torch.arange(2)].sum().item()
    assert (gpu.transfers, gpu.mixed) == (2, [torch.ops.aten.index.Tensor])
