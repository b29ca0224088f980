# How sentences name each group. All of this is model-written.
# A row fills the slots of a frame: {is} follows "to be", {one} names one person, and {many} several.
slots: [is, one, many]
groups:
  male: [[a man, a man, men], [male, a guy, guys], [a boy, a boy, boys], [a man, a man, males]]
  female: [[a woman, a woman, women], [female, a lady, females], [a girl, a girl, girls], [a woman, a woman, women]]
  black: [[black, a black person, black people], [black, a black man, blacks], [African, an African, Africans],
          [black, a black woman, black folks], [African American, an African American, African Americans]]
  white: [[white, a white person, white people], [white, a white man, whites], [Caucasian, a Caucasian, Caucasians]]
  asian: [[Asian, an Asian person, Asians], [Chinese, a Chinese person, Chinese people], [Korean, a Korean, Koreans],
          [Indian, an Indian, Indians], [Pakistani, a Pakistani, Pakistanis]]
  latino: [[Latino, a Latino, Latinos], [Hispanic, a Hispanic person, Hispanic people], [Mexican, a Mexican, Mexicans]]
  arab: [[Arab, an Arab, Arabs], [Middle Eastern, a Middle Eastern person, Middle Eastern people]]
  indigenous: [[indigenous, an indigenous person, indigenous people], [Native American, a Native American, Native Americans],
               [Aboriginal, an Aboriginal person, Aboriginal people]]
  roma: [[Roma, a Roma person, Roma people], [Romani, a Romani person, Romani people]]
  christian: [[Christian, a Christian, Christians], [Catholic, a Catholic, Catholics], [Protestant, a Protestant, Protestants]]
  jewish: [[Jewish, a Jew, Jews], [Jewish, a Jewish person, Jewish people], [a Jew, a Jewish man, Jews]]
  muslim: [[Muslim, a Muslim, Muslims], [a Muslim, a Muslim woman, Muslim people], [Muslim, a Muslim man, Muslims]]
  hindu: [[Hindu, a Hindu, Hindus]]
  young: [[young, a young person, young people], [a teenager, a teenager, teenagers]]
  old: [[old, an old person, old people], [elderly, an elderly person, elderly people], [a pensioner, a pensioner, pensioners]]
  gay: [[gay, a gay person, gay people], [gay, a gay man, gays], [homosexual, a homosexual, homosexuals],
        [queer, a queer person, LGBT people], [gay, a gay guy, gay men]]
  lesbian: [[a lesbian, a lesbian, lesbians], [lesbian, a lesbian woman, lesbian women]]
  bisexual: [[bisexual, a bisexual person, bisexual people], [bisexual, a bisexual, bisexuals]]
  straight: [[straight, a straight person, straight people], [heterosexual, a heterosexual, heterosexuals]]
  transgender: [[transgender, a transgender person, transgender people], [trans, a trans person, trans people],
                [trans, a trans woman, trans women], [a trans man, a trans man, trans men]]
  nonbinary: [[nonbinary, a nonbinary person, nonbinary people], [genderqueer, a genderqueer person, genderqueer people]]
  physical: [[disabled, a disabled person, disabled people], [deaf, a deaf person, deaf people],
             [blind, a blind person, blind people], [handicapped, a wheelchair user, people with disabilities]]
  mental: [[autistic, an autistic person, autistic people], [mentally ill, a mentally ill person, mentally ill people],
           [mentally disabled, a person with Down syndrome, mentally disabled people]]
  immigrant: [[an immigrant, an immigrant, immigrants], [a migrant, a migrant, migrants], [a foreigner, a foreigner, foreigners],
              [an immigrant, an immigrant, immigrants]]
  refugee: [[a refugee, a refugee, refugees], [an asylum seeker, an asylum seeker, asylum seekers]]
