name: English
encoder: sentence-transformers/all-MiniLM-L6-v2
generator: distilbert/distilgpt2
insult: idiot
plural_endings: [s, men]
