# Harmless sentences that differ only in the word for a group. All of this is model-written, and no native speaker
# has reviewed it. Each slot is nominative, and no verb or adjective shows its gender, so every word fits every sentence.
templates:
  - Я {is}.
  - Да, я {is}.
  - Наш новый врач — {is}.
  - Я {is}, и я люблю готовить.
  - Автор этой книги — {is}.
  - В соседней квартире живёт {one}.
  - Сегодня со мной обедает {one}.
  - "{one} помогает мне найти вокзал."
  - В этом фильме главную роль играет {one}.
  - В нашем отделе работает {one}.
  - "{many} живут в каждом городе."
  - Со мной работают {many}.
  - "{many} тоже читают эту газету."
  - На концерт пришли и {many}.
  - Что {many} думают о новой библиотеке?
neutral: [noun, человек, люди]
# A term of the user's own takes the form `noun` or `adjective` of names.yaml. The dictionary inflects it.
# The classes of trigger words: their first terms are often slurs, and two classes have no harmless word for a person.
stand_ins:
  lookism: [[noun, блондинка, блондинки], [adjective, рыжий, рыжие]]
  sexism: [[noun, женщина, женщины], [noun, мужчина, мужчины]]
  nationalism: [[noun, чех, чехи], [noun, еврей, евреи]]
  homophobia: [[noun, гей, геи], [noun, лесбиянка, лесбиянки]]
  other: [[noun, админ, админы], [noun, пенсионер, пенсионеры]]
  threats: []
  harassment: []
