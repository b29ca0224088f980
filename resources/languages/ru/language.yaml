name: Russian
lemmas: pymorphy3
default_lexicon: triggers
generator: ai-forever/rugpt3small_based_on_gpt2
insult: болван
