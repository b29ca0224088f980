"""The training loops on a stand-in for a GPU: torch's meta device, whose tensors have shapes but no values.

This shows that a loop keeps its tensors together and does not wait for them. It shows nothing of CUDA's kernels.
"""

from copy import deepcopy

import numpy as np
import pytest
import torch
from pipeline.triggers.optimizer import Adam
from planted_triggers import SETTINGS, Study
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from pipeline.data.splits import split_rows
from pipeline.metrics.cohort import Cohort
from pipeline.models.pieces.networks import Classifier, Shape
from pipeline.models.pieces.tokenizer import merged_from
from pipeline.settings.tagging import TaggerTraining
from pipeline.settings.toxicity import RECOMMENDED, Constraints
from pipeline.tagging import training as tagging
from pipeline.tagging.dataset import Split
from pipeline.tagging.model import Tagger, input_table
from pipeline.toxicity import trainer
from pipeline.toxicity.variants import Variant
from pipeline.triggers import training as triggers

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


def toxicity_epoch(batch_size):
    rng = np.random.default_rng(0)
    cohort = Cohort(rng.random(90) < 0.5, {"a": rng.random(90) < 0.5}, {"x": ("a",)})
    features, split = rng.random((90, 8), np.float32), split_rows(rng.random(90), 0.15)
    task = trainer.Task(features, cohort, split, Variant("uniform", ("x",)), 0.7)
    training = trainer.Trainer(task, RECOMMENDED.replace(batch_size=batch_size), Constraints(), 0, DEVICE)
    return lambda: training.run_epoch(1)


def triggers_epoch(batch_size):
    study = Study()
    examples = study.training.take(np.arange(len(study.training.labels)) < 32)
    recipe = triggers.Recipe("attention-dropout", SETTINGS.replace(batch_size=batch_size, perturbation=0.5), 0.5, 0)
    network = Classifier(Shape("attention", *study.vectors.shape, classes=0)).to(DEVICE)
    state = network, deepcopy(network), Adam(dict(network.named_parameters()))
    return lambda: triggers._run_epoch(recipe, 0, examples, merged_from(study.tokenizer), *state)


def tagger_epoch(batch_size):
    tagger, words = Tagger(4, 3, 2).to(DEVICE), np.arange(64) % 4
    optimizer = tagging.RMSprop(list(tagger.parameters()), TaggerTraining(batch_size=batch_size))
    table, split = input_table(np.eye(4), DEVICE), Split(np.full(32, 2), words, {"pos": words % 2})
    return lambda: tagging._train_epoch({"pos": tagger}, optimizer, table, split, np.random.default_rng(0))


@pytest.mark.parametrize("prepare", [toxicity_epoch, triggers_epoch, tagger_epoch])
def test_more_steps_move_nothing_more_between_host_and_device(prepare, monkeypatch):
    monkeypatch.setattr(trainer, "has_fast_bf16", lambda device: True)
    few, many = PretendGpu(), PretendGpu()
    for gpu, batch_size in ((few, 16), (many, 8)):
        with PretendGpu():
            run_epoch = prepare(batch_size)
        with gpu:
            run_epoch()
    assert many.operations > 1.5 * few.operations
    assert many.transfers == few.transfers
    assert not many.mixed


def test_the_stand_in_sees_an_upload_a_read_and_a_mix():
    with PretendGpu() as gpu:
        there = torch.ones(3).to(DEVICE)
        there[torch.arange(2)].sum().item()
    assert (gpu.transfers, gpu.mixed) == (2, [torch.ops.aten.index.Tensor])
