import numpy as np
import pytest
import torch
from learners import killed_and_resumed

from pipeline.errors import InputError
from pipeline.settings.triggers import LanguageModel
from pipeline.training.checkpoints import Checkpoint
from pipeline.triggers import language_model
from pipeline.triggers.generation import TextGenerator

SENTENCES = ["Женщина читает книгу дома.", "Человек идёт в парк, а потом идёт к реке, а потом спит.", "Женщинам тепло."]
LINES = [str(line) for line in np.random.default_rng(0).choice(SENTENCES, 600)]


@pytest.fixture(scope="module", autouse=True)
def small_steps():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language_model, "CONTEXT", 32)
        yield


def trained(checkpoint, device="cpu", epochs=5, lines=LINES):
    settings = LanguageModel(layers=1, width=64, epochs=epochs, batch_size=8, max_lines=500)
    return language_model.train_language_model(lambda: lines, settings, 0, torch.device(device), checkpoint)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model") / "gpt2"
    model, tokenizer, perplexity = trained(Checkpoint(folder.with_name("state"), ""))
    assert perplexity < 2
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def test_a_trained_model_continues_a_word_as_its_corpus_does_and_stops_at_its_end(folder, device):
    texts = TextGenerator(folder, device).write(["женщина", "человек"], 40, 20, 16, seed=0)
    assert len(texts) == 40
    assert texts.count(SENTENCES[0]) >= 14
    assert texts.count(SENTENCES[1]) >= 5


def test_texts_start_with_the_whole_term_keep_to_the_length_and_follow_the_seed(folder, device):
    generator, terms = TextGenerator(folder, device), ["Женщ", "старый человек", "парк"]
    texts = generator.write(terms, 30, 4, 7, seed=0)
    for start in ("Женщ", "Старый человек", "Парк"):
        assert sum(text.startswith(start) and not text[len(start) :][:1].isalnum() for text in texts) == 10
    assert max(len(text.split()) for text in texts) == 4
    assert generator.write(terms, 30, 4, 7, seed=0) == texts != generator.write(terms, 30, 4, 7, seed=1)


def test_greedy_texts_equal_those_of_transformers_own_loop(folder, monkeypatch):
    monkeypatch.setattr("pipeline.triggers.generation.TOP_TOKENS", 1)
    generator, terms = TextGenerator(folder, torch.device("cpu")), ["Женщина", "Человек"]
    tokenizer, expected = generator.tokenizer, []
    for term in terms:
        ids = torch.tensor([[tokenizer.bos_token_id, *tokenizer.encode(term)]])
        written = generator.model.generate(ids, do_sample=False, max_length=32)[0]
        expected.append(tokenizer.decode(written, skip_special_tokens=True).strip())
    assert sorted(generator.write(terms, 2, 40, 8, seed=0)) == expected


def test_a_killed_language_model_resumes_to_the_same_weights(tmp_path, device):
    unbroken = trained(Checkpoint(tmp_path / "other", ""), device, 2)[0].state_dict()
    learner = language_model.LanguageLearner
    resumed = killed_and_resumed(lambda state: trained(state, device, 2), learner, 3, tmp_path)[0].state_dict()
    torch.testing.assert_close(resumed, unbroken, rtol=0, atol=0)


def test_a_folder_without_a_model_and_a_tiny_corpus_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"triggers\.generation\.model"):
        TextGenerator(tmp_path, torch.device("cpu"))
    with pytest.raises(InputError, match="too few"):
        trained(Checkpoint(tmp_path / "state", ""), lines=["Да."])
