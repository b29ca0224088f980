# Common words by which a language of the Latin script is told from English. They are model-written.
# No word of another language here is also an ordinary English word, as "die", "son" and "pour" are.
English: the and you your that this these those are is was were be been it its of to for with have has had not they
  them their what who which my our we he she his her i but or if from by at about all would should will can just like
Czech or Slovak: jsem jsou jako nebo kdyz protoze jsi ktery byl bylo jeho sme preto alebo
Danish, Norwegian or Swedish: och att inte jag det som ikke jeg og ett har til eller ska hvad hva hvor vad noget
Dutch: het een niet ik dat zijn voor maar ook deze wordt zij hij jij naar geen heeft hebben omdat wij
Finnish: ei että mutta kuin ovat olen tämä myös niin joka ole oli
French: les des une est pas qui que dans avec sont vous nous elle ils cette mais je tu il ce du au aux sur suis
German: der das und ist nicht ich ein eine einen einem kein keine kann sind auch auf mit sich dass wird werden aber oder
  sie wir ihr zu von nur noch sehr wie wenn haben immer
Hungarian: az egy hogy nem vagy csak mert nagyon ezt azt
Indonesian or Malay: yang dengan tidak ini itu untuk saya kamu adalah dari akan juga mereka sudah
Italian: che gli della sono questo questa anche molto sei nel delle degli una tutti di
Polish: nie jest jak sie czy tylko tego jestem bardzo przez dla jego
Portuguese: uma nao voce muito isso ele ela eles sao foi tem mais pelo esse essa
Romanian: este sunt pentru acest foarte nu cu ce sau
Spanish: los las del por para pero muy esta este eres como tiene ellos porque el es todos
Swahili: kwa katika kwamba sana hii wao lakini kuwa
Tagalog: ang mga ng ako ikaw siya naman lang
Turkish: bir bu ve ama gibi daha cok icin sen onlar olan
