import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import torch

from pipeline.training.adam import Adam


def test_it_gives_the_weights_of_torchs_class_also_where_a_layer_is_idle_at_times(device):
    torch.manual_seed(0)
    ours, inputs = torch.nn.ModuleList([torch.nn.Linear(4, 2), torch.nn.Linear(2, 1)]).to(device), torch.randn(9, 4)
    theirs = deepcopy(ours)
    optimizers = Adam(ours.parameters(), 0.1), torch.optim.Adam(theirs.parameters(), 0.1, fused=True)
    for (first, second), optimizer in zip((ours, theirs), optimizers, strict=True):
        for step in range(12):
            hidden = first(inputs.to(device))
            (second(hidden) if step % 3 else hidden).square().sum().backward()
            optimizer.step()
            optimizer.zero_grad()
    assert all(map(torch.equal, ours.parameters(), theirs.parameters()))


def test_training_a_head_imports_neither_the_compiler_nor_transformers():
    program = (
        "import sys, planted_bias; from pipeline.methods.baseline import Baseline; "
        "planted_bias.planted(60).fit(Baseline()); print({'torch._dynamo', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parent, text=True) == "set()\n"
