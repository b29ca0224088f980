import pytest
import torch

from pipeline.errors import InputError
from pipeline.training.devices import choose_device, claim_slot, describe_device


def test_asking_for_cuda_where_there_is_none_is_an_error(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert choose_device.__wrapped__("auto").type == "cpu"
    with pytest.raises(InputError, match="sees no GPU"):
        choose_device.__wrapped__("cuda")


def test_jobs_that_run_together_take_different_slots(tmp_path):
    assert [claim_slot(tmp_path) for _ in range(3)] == [0, 1, 2]


def test_a_job_names_the_device_that_it_got(device):
    assert describe_device(choose_device(device.type)).startswith(device.type)
