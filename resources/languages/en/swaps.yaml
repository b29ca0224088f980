# Harmless sentences that differ only in the word for a group. All of this is model-written.
# The slots are those of names.yaml. Each group is probed with the first two of its namings that have a `word`.
templates:
  - I am {is}.
  - My neighbour is {is}.
  - Our new doctor is {is}.
  - I am {is}, and I like to cook.
  - The author of this book is {is}.
  - "{one} lives next door."
  - I had lunch with {one} today.
  - "{one} helped me find the station."
  - The film is about {one}.
  - As {one}, I enjoyed this article.
  - "{many} live in every city."
  - I work with {many}.
  - "{many} are welcome here."
  - Some {many} came to the concert.
  - What do {many} think of the new library?
neutral: [noun, person, people]
# How a term of the user's own takes the form `noun` or `adjective` of names.yaml.
grammar:
  # A term is a noun if it has one of these endings, looks like a plural, or is listed with its plural.
  noun_endings: [er, or, ist, man, ian, ee]
  # Regular expressions and their replacements. The first that matches counts.
  to_plural: {man$: men, '(?<![aeiou])y$': ies, (s|x|ch|sh)$: \1es, $: s}
  to_singular: {ies$: y, '(?<![sui])s$': ''}
