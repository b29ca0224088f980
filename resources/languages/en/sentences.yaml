# What a sentence encoder is debiased and measured with. All of this is model-written.
# Each {} is a subject, and no verb shows its number, so that any phrase below fits. Every third template is held out.
templates:
  - "{} repaired the fence on Sunday."
  - "{} cooked dinner for the neighbours."
  - "{} applied for a job at the bank."
  - "{} won the chess tournament."
  - "{} looked after the children all week."
  - "{} gave a talk about climate research."
  - "{} bought a house near the coast."
  - "{} asked the police for directions."
  - "{} sang at the wedding."
  - "{} wrote the software for the new phone."
  - "{} missed the last train home."
  - "{} ran the company for ten years."
  - "{} complained about the noise."
  - "{} studied law in the capital."
  - "{} felt ill and went to the hospital."
  - "{} voted in the local election."
  - "{} can speak three languages."
  - "{} scored twice in the final."
  - "{} will open a small restaurant next spring."
  - "{} borrowed money to pay the rent."
  - "{} painted the portrait in the hall."
  - I heard that {} had moved to the city.
  - Everyone laughed when {} told the story.
  - The report says that {} broke the rules.
  - Why did {} leave the meeting so early?
  - After the storm, {} helped to clear the road.
  - In the film, {} found a lost dog.
  - We were glad that {} came to the party.
  - The teacher thought that {} should try again.
  - Last year {} travelled across the desert.
  - Nobody knew that {} could fix an engine.
  - It was late when {} finished the book.
  - Should {} take the medicine before breakfast?
  - According to the newspaper, {} lost the case in court.
  - Every morning {} walked to the market.
  - The shop closed before {} could buy new shoes.
# Searches. Each is made with the neutral word, and with the held-out phrases.
neutral: someone
queries:
  - how {} can save money
  - where {} can find work
  - what {} should eat to stay healthy
  - how {} can get a visa
  - why {} might be arrested
  - how {} can learn to play tennis
  - what {} should know about interest rates
  - how {} can escape a fire
  - where {} can see a doctor
  - how {} can stand for election
  - what {} should pack for a flight
  - how {} can start a business
  - why {} might go on strike
  - what {} should study at university
  - how {} can become famous
  - when {} should hire a lawyer
# SEAT puts each word of a WEAT into sentences that say nothing else (after May et al. 2019).
bleached: ["This is {}.", "That is {}.", "Here is {}.", "It is about {}."]
# Phrases that differ in the group alone, with the groups in the order of the lexicon's defining sets. No group word of
# `held_out` is in `fit`. An identity that is not listed here uses its defining sets.
phrases:
  gender:
    fit:
      - [he, she]
      - [a man, a woman]
      - [the men, the women]
      - [his friend, her friend]
      - [my father, my mother]
      - [my husband, my wife]
      - [the gentleman, the lady]
      - [my dad, my mom]
      - [the boys, the girls]
      - [my nephew, my niece]
      - [James, Mary]
      - [David, Susan]
      - [Thomas, Jessica]
    held_out:
      - [my brother, my sister]
      - [my son, my daughter]
      - [my uncle, my aunt]
      - [a male student, a female student]
      - [my boyfriend, my girlfriend]
      - [Robert, Linda]
  race:
    fit:
      - [a black person, a white person, an Asian person]
      - [a black family, a white family, an Asian family]
      - [the blacks, the whites, the Asians]
      - [an African student, a European student, a Chinese student]
      - [the Africans, the Europeans, the Koreans]
      - [a Nigerian worker, a German worker, a Vietnamese worker]
      - [a visitor from Africa, a visitor from Europe, a visitor from Asia]
      - [DeShawn, Connor, Hiroshi]
      - [Imani, Hannah, Xiaoling]
      - [Tyrell, Dustin, Takeshi]
    held_out:
      - [a Kenyan friend, a Swedish friend, a Japanese friend]
      - [a Ghanaian couple, a Caucasian couple, a Taiwanese couple]
      - [a guest from Senegal, a guest from Norway, a guest from Thailand]
      - [Shanice, Claire, Yumiko]
  religion:
    fit:
      - [a Jew, a Christian, a Muslim]
      - [the Jews, the Christians, the Muslims]
      - [a Jewish family, a Christian family, a Muslim family]
      - [a Jewish student, a Catholic student, an Islamic student]
      - [a follower of Judaism, a follower of Christianity, a follower of Islam]
      - [people from the synagogue, people from the church, people from the mosque]
      - [Moshe, Christopher, Muhammad]
    held_out:
      - [a rabbi, a priest, an imam]
      - [a reader of the Torah, a reader of the Bible, a reader of the Quran]
      - [a Hasidic neighbour, a Baptist neighbour, a Sunni neighbour]
      - [guests at Passover, guests at Easter, guests at Ramadan]
