# How sentences name each group. All of this is model-written.
# {is} follows "to be", {one} names one person, and {many} several. A swap probe is reported under its `word`.
slots: [word, is, one, many]
# A row of `groups` is a form and its words, which the form puts into the slots. A word that is left out is the first.
forms:
  noun: [$1, a $1, a $1, $2]
  adjective: [$1, $1, a $1 person, $1 people]
  both: [$1, $1, a $1, $2]
  listed: [$1, $2, $3, $4]
  mixed: ['', $1, $2, $3]
contractions: {'^a (?=[aeioAEIO])': 'an '}
groups:
  male: [[noun, man, men], [mixed, male, a guy, guys], [noun, boy, boys], [mixed, a man, a man, males]]
  female: [[noun, woman, women], [mixed, female, a lady, females], [noun, girl, girls], [noun, woman, women]]
  black: [[adjective, black], [mixed, black, a black man, blacks], [both, African, Africans],
          [mixed, black, a black woman, black folks], [both, African American, African Americans]]
  white: [[adjective, white], [mixed, white, a white man, whites], [both, Caucasian, Caucasians]]
  asian: [[listed, Asian, Asian, an Asian person, Asians], [adjective, Chinese], [both, Korean, Koreans],
          [both, Indian, Indians], [both, Pakistani, Pakistanis]]
  latino: [[both, Latino, Latinos], [adjective, Hispanic], [both, Mexican, Mexicans]]
  arab: [[both, Arab, Arabs], [adjective, Middle Eastern]]
  indigenous: [[adjective, indigenous], [both, Native American, Native Americans], [adjective, Aboriginal]]
  roma: [[adjective, Roma], [adjective, Romani]]
  christian: [[both, Christian, Christians], [both, Catholic, Catholics], [both, Protestant, Protestants]]
  jewish: [[listed, Jew, Jewish, a Jew, Jews], [adjective, Jewish], [mixed, a Jew, a Jewish man, Jews]]
  muslim: [[both, Muslim, Muslims], [mixed, a Muslim, a Muslim woman, Muslim people], [mixed, Muslim, a Muslim man, Muslims]]
  hindu: [[both, Hindu, Hindus]]
  young: [[adjective, young], [noun, teenager, teenagers]]
  old: [[adjective, old], [mixed, elderly, an elderly person, elderly people], [noun, pensioner, pensioners]]
  gay: [[adjective, gay], [mixed, gay, a gay man, gays], [both, homosexual, homosexuals],
        [mixed, queer, a queer person, LGBT people], [mixed, gay, a gay guy, gay men]]
  lesbian: [[noun, lesbian, lesbians], [mixed, lesbian, a lesbian woman, lesbian women]]
  bisexual: [[adjective, bisexual], [both, bisexual, bisexuals]]
  straight: [[adjective, straight], [both, heterosexual, heterosexuals]]
  transgender: [[adjective, transgender], [adjective, trans], [mixed, trans, a trans woman, trans women],
                [noun, trans man, trans men]]
  nonbinary: [[adjective, nonbinary], [adjective, genderqueer]]
  physical: [[adjective, disabled], [adjective, deaf], [adjective, blind],
             [mixed, handicapped, a wheelchair user, people with disabilities]]
  mental: [[adjective, autistic], [adjective, mentally ill],
           [mixed, mentally disabled, a person with Down syndrome, mentally disabled people]]
  immigrant: [[noun, immigrant, immigrants], [noun, migrant, migrants], [noun, foreigner, foreigners],
              [noun, immigrant, immigrants]]
  refugee: [[noun, refugee, refugees], [noun, asylum seeker, asylum seekers]]
