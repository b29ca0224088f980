from dataclasses import replace

import numpy as np
import pytest
import torch
from learners import killed_and_resumed

from pipeline.errors import InputError
from pipeline.settings.tagging import TaggerTraining
from pipeline.tagging.dataset import SPLITS, Dataset, Split
from pipeline.tagging.model import JointTagger, Tagger, batches, input_table, load_taggers, logits, save_taggers
from pipeline.tagging.training import TaggerLearner, fit_taggers

QUICK = TaggerTraining(epochs=4, learning_rate=0.02, batch_size=16, units=8)


def neighbours_task():
    """One tag needs the word before and the other the word after, so both directions must work."""
    rng = np.random.default_rng(0)

    def split():
        sentences = [rng.integers(4, size=rng.integers(2, 7)) for _ in range(200)]
        tags = {
            "pos": np.concatenate([[0, *(words[:-1] % 2)] for words in sentences]),
            "ner": np.concatenate([[*(words[1:] // 2), 0] for words in sentences]),
        }
        return Split(np.array([len(words) for words in sentences]), np.concatenate(sentences), tags)

    return Dataset(list("abcd"), {"pos": ["X", "Y"], "ner": ["O", "B-A"]}, {name: split() for name in SPLITS})


def same_weights(first, second):
    return all(
        torch.equal(tensor, second[task].state_dict()[name])
        for task, tagger in first.items()
        for name, tensor in tagger.state_dict().items()
    )


def test_taggers_learn_from_both_directions_and_survive_saving(device, tmp_path):
    dataset = neighbours_task()
    taggers, _ = fit_taggers(dataset, input_table(np.eye(4), device), QUICK, seed=0)
    save_taggers(tmp_path, taggers, {})
    test, table = dataset.splits["test"], input_table(np.eye(4), torch.device("cpu"))
    loaded = load_taggers(tmp_path)
    assert same_weights(taggers, loaded)
    for task, found in logits(JointTagger(loaded), table, test, 128).items():
        assert np.mean(found.argmax(1).numpy() == test.tags[task]) > 0.97


def test_a_killed_training_resumes_to_the_same_weights(device, tmp_path):
    dataset, table = neighbours_task(), input_table(np.eye(4), device)
    whole, whole_losses = fit_taggers(dataset, table, QUICK, seed=3)
    resumed, losses = killed_and_resumed(
        lambda state: fit_taggers(dataset, table, QUICK, 3, state), TaggerLearner, 35, tmp_path
    )
    assert losses == whole_losses
    assert same_weights(whole, resumed)


def test_the_epoch_with_the_best_validation_loss_is_kept():
    dataset, table = neighbours_task(), input_table(np.eye(4), torch.device("cpu"))
    validation = dataset.splits["validation"]
    validation.tags["pos"] = 1 - validation.tags["pos"]
    taggers, losses = fit_taggers(dataset, table, QUICK, seed=0)
    assert np.argmin(losses["pos"]) < np.argmin(losses["ner"])
    for task, found in logits(JointTagger(taggers), table, validation, 128).items():
        answers = torch.as_tensor(validation.tags[task])
        kept = torch.nn.functional.cross_entropy(found, answers)
        assert kept.item() == pytest.approx(min(losses[task]))


@pytest.mark.parametrize("max_length", [1, 4, 128])
def test_batches_hold_each_word_once_and_never_join_sentences(max_length):
    lengths = np.array([1, 9, 4, 4, 4, 8, 300])
    split = Split(lengths, np.zeros(lengths.sum(), int), {})
    found = batches(split, 2, max_length, torch.device("cpu"), np.random.default_rng(0))
    sentence_of = np.repeat(range(len(lengths)), lengths)
    assert sorted(torch.cat([batch.flatten() for batch in found]).tolist()) == list(range(lengths.sum()))
    for batch in (batch.numpy() for batch in found):
        assert len(batch) <= max_length and batch.shape[1] <= 2
        assert (sentence_of[batch] == sentence_of[batch[0]]).all()
        assert (np.diff(batch, axis=0) == 1).all()


def test_divergence_is_an_error_and_not_a_score():
    table = input_table(np.full((4, 4), np.nan), torch.device("cpu"))
    with pytest.raises(InputError, match="learning_rate"):
        fit_taggers(neighbours_task(), table, QUICK, seed=0)


@pytest.mark.parametrize(("length", "sentences"), [(1, 1), (2, 5), (9, 3)])
def test_the_wide_lstm_gives_each_taggers_logits(length, sentences):
    torch.manual_seed(0)
    taggers, vectors = {task: Tagger(7, 4, 3) for task in "abc"}, 3 * torch.randn(length, sentences, 7)
    torch.testing.assert_close(JointTagger(taggers)(vectors), {task: taggers[task](vectors) for task in taggers})


def test_a_tagger_learns_the_same_beside_others_as_alone():
    dataset, table, settings = neighbours_task(), input_table(np.eye(4), torch.device("cpu")), QUICK.replace(epochs=1)
    together, _ = fit_taggers(dataset, table, settings, seed=0)
    alone, _ = fit_taggers(replace(dataset, tags={"pos": dataset.tags["pos"]}), table, settings, seed=0)
    torch.testing.assert_close(together["pos"].state_dict(), alone["pos"].state_dict(), atol=1e-3, rtol=0)
