from types import SimpleNamespace

import pytest
import torch

from pipeline.errors import InputError
from pipeline.training.devices import choose_device, claim_slot, describe_device, tokens_per_gpu_batch


def test_asking_for_cuda_where_there_is_none_is_an_error(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert choose_device.__wrapped__("auto").type == "cpu"
    with pytest.raises(InputError, match="sees no GPU"):
        choose_device.__wrapped__("cuda")


def test_jobs_that_run_together_take_different_slots(tmp_path):
    assert [claim_slot(tmp_path) for _ in range(3)] == [0, 1, 2]


def test_a_job_names_the_device_that_it_got(device):
    assert describe_device(choose_device(device.type)).startswith(device.type)


def pretend_cards(
    monkeypatch, *capabilities, built=("sm_75", "sm_80", "sm_90", "sm_100a", "compute_120"), free=(9e9, 9e9)
):
    answers = {
        "is_available": lambda: True,
        "device_count": lambda: len(capabilities),
        "get_device_capability": capabilities.__getitem__,
        "get_device_name": lambda _: "Tesla V100",
        "get_arch_list": lambda: list(built),
        "mem_get_info": lambda index: (free[index], 16e9),
        "get_device_properties": lambda _: SimpleNamespace(total_memory=4 * 2**30),
        "set_device": lambda _: None,
    }
    for name, answer in answers.items():
        monkeypatch.setattr(torch.cuda, name, answer)


def test_a_card_that_torch_has_no_kernels_for_is_named(monkeypatch, caplog):
    pretend_cards(monkeypatch, (7, 0))
    with pytest.raises(InputError, match="no kernels for the Tesla V100; it was built for sm_75"):
        choose_device.__wrapped__("cuda")
    assert choose_device.__wrapped__("auto").type == "cpu"
    assert "no kernels for the Tesla V100" in caplog.text


@pytest.mark.parametrize("card", [(7, 5), (8, 9), (10, 0), (13, 0)])
def test_the_card_that_has_kernels_is_chosen(monkeypatch, card):
    pretend_cards(monkeypatch, (6, 1), card)
    assert choose_device.__wrapped__("auto") == torch.device("cuda", 1)


@pytest.mark.parametrize(
    ("name", "value", "held"),
    [("SLURM_JOB_GPUS", "0", True), ("CUDA_VISIBLE_DEVICES", "1", True), ("CUDA_VISIBLE_DEVICES", "", False)],
)
def test_a_job_that_holds_a_gpu_says_when_it_runs_on_the_cpu(monkeypatch, caplog, name, value, held):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr("os.environ", {name: value})
    assert ("unused GPU" in describe_device(choose_device.__wrapped__("auto"))) == held
    assert ("was given a GPU" in caplog.text) == held


def test_a_full_card_is_passed_over(monkeypatch, caplog):
    pretend_cards(monkeypatch, (8, 0), (8, 0), free=(2e8, 9e9))
    assert {choose_device.__wrapped__("auto").index for _ in range(2)} == {1}
    pretend_cards(monkeypatch, (8, 0), free=(2e8,))
    with pytest.raises(InputError, match="no GPU has 1 GB of memory free"):
        choose_device.__wrapped__("cuda")
    assert choose_device.__wrapped__("auto").type == "cpu"
    assert "memory free" in caplog.text


def test_a_small_card_gets_smaller_batches(monkeypatch):
    pretend_cards(monkeypatch, (8, 0))
    assert [tokens_per_gpu_batch(torch.device("cuda"), width) for width in (64, 1024)] == [65_536, 8_192]
