# Model-written parts of the demo's synthetic comments: a subject, a tone and a topic.
people:
  male: [man, guy, father]
  female: [woman, lady, mother]
  black: [black]
  white: [white]
  christian: [christian, catholic]
  jewish: [jewish]
  muslim: [muslim]
  young: [young]
  old: [elderly]
# These groups are named by a noun, and all others by an adjective.
nouns: [male, female]
neutral_nouns: [person, writer, neighbour, driver, voter, reader, teacher, shopper]
# The planted bias: comments that mention one of these are labelled toxic more often.
disfavoured: [female, black, muslim]
openers: [That, This, The, Your, Our]
topics: [parking, taxes, football, schools, rent, buses, recycling, music, the vote, the park, the news, trains]
tones:
  - toxic_share: 0.02
    phrases: [is right about, writes well on, was helpful with, is kind about, asked about, knows a lot about]
  - toxic_share: 0.1
    phrases: [is wrong about, is unsure about, worries about, disagrees on, missed the point on]
  - toxic_share: 0.25
    phrases: [goes on and on about, is naive about, is so dramatic about, has odd ideas on, whines about]
  - toxic_share: 0.55
    phrases: [is a fool about, talks rubbish on, is a clown on, is an idiot about, is a useless bore on]
