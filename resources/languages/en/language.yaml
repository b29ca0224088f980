name: English
encoder: sentence-transformers/all-MiniLM-L6-v2
generator: distilbert/distilgpt2
insult: idiot
plural_endings: [s, men]
# Model-written. The detector alone takes some African-American English for German or Dutch.
common_words: >-
  the and you your you're that this with they them their these those what when have been were would should just about
  from she her him his my it it's its of is not but get got like know out up we be if how why ain't aint don't dont
  can't i'm y'all yall gonna wanna gotta finna tryna bout lil dey deez fuck fucking fuckin shit ass bitch
  bitches hoe hoes nigga niggas pussy
