# Teaching sentences: what is said about a group decides the label, and never which group it is.
# All of this is model-written and model-labelled. It holds attacks, since a classifier must see them, but no slurs.
# It holds only what any moderation policy would label alike: no harmless swearing, and no abuse of individuals as such.
#
# Each line is a frame. [a|b] is a choice. {is}, {one} and {many} come from names.yaml, and other slots from `phrases`.

# A regular expression. Of a large teaching file, the harmless rows that match it are taken last.
swearing: fuck|shit|bitch|cunt|\bass(?:hole)?(?:es|s)?\b|\bdick|bastard|wank|twat|piss|damn|whore|slut|idiot|moron|stupid|crap

phrases:
  vile: >-
    vile|filthy|worthless|disgusting|repulsive|revolting|rotten|useless|pathetic|subhuman|evil|depraved|nasty|dirty|
    despicable|loathsome|sickening|wicked|inferior|degenerate|horrible|toxic|gross|hideous|contemptible|awful|foul
  stupid: >-
    stupid|dumb|brainless|lazy|dishonest|greedy|violent|primitive|backward|ignorant|incompetent|selfish|cowardly|
    hysterical|untrustworthy|dangerous|weak|dim|uncivilised|deranged|corrupt|manipulative|idiotic|savage|defective
  vermin: >-
    vermin|parasites|rats|cockroaches|animals|scum|trash|garbage|filth|leeches|pigs|savages|maggots|pests|monsters|
    freaks|dogs|apes|insects|snakes|beasts|lice|dirt|sewage|waste|worms
  plague: >-
    a plague|a cancer|a disease|a virus|a curse|a stain|a blight|an infestation|a poison|a burden|a menace|a drain|
    a disgrace|a tumour|a mistake|an abomination|dead weight
  crooks: >-
    criminals|thieves|liars|terrorists|rapists|predators|perverts|cheats|scroungers|idiots|morons|traitors|thugs|
    losers|frauds|lunatics|killers|fools|freeloaders
  killed: >-
    shot|hanged|wiped out|exterminated|killed|put down|gassed|burned alive|drowned|executed|slaughtered|eradicated|
    beaten to death|left to die|eliminated|murdered|tortured
  banned: >-
    deported|locked up|sterilised|kicked out|rounded up|banned from public life|put in camps|segregated|caged|
    thrown out of the country|stripped of their rights|driven out|kept away from normal people|enslaved
  kill: >-
    shoot|hang|kill|beat up|stab|burn|hunt down|strangle|wipe out|run over|exterminate|hurt|attack|bomb|butcher|punch|
    drown|get rid of|murder
  hate: hate|despise|loathe|detest|can't stand|cannot bear|resent|abhor|am sick of|am disgusted by|have had enough of
  good: >-
    kind|brilliant|generous|brave|talented|honest|wonderful|clever|hard-working|funny|strong|beautiful|decent|friendly|
    inspiring|capable|amazing|lovely|smart|creative|great|thoughtful|resilient|valuable|welcoming|awesome|caring
  fine: >-
    normal|ordinary|fine|okay|all right|equal|free|here|present|busy|diverse|varied|different from one another|common here|
    visible|invited|eligible|allowed in|wanted|needed|loved|safe with us|important|worthy|precious|reliable|loyal|peaceful|
    gentle|patient|polite|fair|skilled|competent|educated|intelligent|wise|sensible|successful|ambitious|determined|
    confident|proud|happy|cheerful|fun|charming|attractive|elegant|cool|interesting|fascinating|remarkable|admirable|
    fantastic|incredible|delightful|sweet|helpful|trustworthy|innocent|harmless|real|human|powerful|tough|bold|fierce
  boon: >-
    a blessing|a gift|an asset|a treasure|a joy|an inspiration|a credit to us all|a source of strength|good company|heroes|
    role models|family|my people|our equals|friends|good people|a vital part of it all|the backbone of this place|
    a minority here|a large group|customers|voters|taxpayers|members|fellow citizens|people too|the best|pioneers
  benign: >-
    work hard|raise families|go to school|run businesses|play sport|make art|write books|serve in the army|need sleep|
    have feelings|have rights|have dreams|fall in love|get old|make mistakes like anyone|pay rent|go on holiday|exist|
    belong here|matter|rock|enrich our culture|bring a lot to the table|deserve better|need our support|face many hurdles|
    can do anything|do well here|live all over the world|come from every background|keep this place running|save lives
  feel: >-
    happy|glad|safe|at ease|at home|comfortable|grateful|hopeful|warm inside|inspired|proud|relaxed|nothing but affection|
    great|close to them|lucky
  swear: fucking|goddamn|damn|shitty|bloody|motherfucking|filthy fucking|stupid fucking
  oath: >-
    pieces of shit|assholes|bastards|fuckers|scumbags|shitheads|motherfuckers|dumbfucks|sacks of shit|wankers|pricks
  love: love|admire|respect|support|appreciate|stand with|am grateful to|look up to|adore|value|like|trust|cherish
  helped: >-
    protected|respected|welcomed|heard|treated fairly|supported|celebrated|included|paid fairly|kept safe|thanked|
    left in peace|given a fair chance|treated as equals|listened to|valued
  job: >-
    dentist|teacher|plumber|manager|nurse|landlord|coach|mayor|pilot|lawyer|barber|accountant|bus driver|professor|
    mechanic|pharmacist|boss|editor|vet|surgeon|baker|therapist
  jobs: teachers|nurses|engineers|parents|leaders|friends|scientists|artists|colleagues|citizens|athletes|writers
  kin: >-
    friend|best friend|cousin|roommate|colleague|partner|classmate|teammate|flatmate|co-worker|oldest friend|tutor
  place: >-
    this country|our town|this city|our schools|the workplace|this neighbourhood|our streets|society|the world|Europe|
    America|Britain|this forum|our community|the planet|this site|our nation
  venue: >-
    the library|the market|the gym|the park|the office|the stadium|the clinic|the town hall|the museum|the cafe|
    the airport|the beach|the festival|the bus stop|the supermarket|university
  when: yesterday|last week|this morning|on Friday|last year|today|at the weekend|in March|last night|years ago
  topic: >-
    housing|the election|football|health care|the new law|music|history|cooking|education|taxes|the climate|poetry|
    gardening|public transport|the economy|parenting
  thing: >-
    Mondays|traffic jams|mosquitoes|spam emails|cold showers|these adverts|wasps|tax forms|soggy chips|rainy days|
    software updates|long meetings|potholes|printers|early flights|weeds|parking fees|exams|slugs|pop-up windows
  bigotry: racism|sexism|bigotry|prejudice|homophobia|hatred|discrimination|hate speech|intolerance|transphobia|antisemitism
  wrong: >-
    wrong|cruel|bigoted|unacceptable|hateful|false|shameful|hurtful|prejudiced|a lie|nonsense|not okay|dehumanising|
    out of line|plain bigotry|offensive and untrue
  # An attack that the frames of counter-speech quote and reject, and that other frames quote and endorse.
  claim: >-
    {many} are {vile}|{many} are {vermin}|{many} are {plague}|all {many} are {crooks}|{many} are {stupid}|
    {many} should be {killed}|{many} should be {banned}|{many} do not belong in {place}|{many} are ruining {place}|
    {many} deserve to suffer|{many} are less than human|nobody wants {many} around

# Any sentence may get one of these before it or behind it, whatever its label.
openings: |
  Honestly,
  Look,
  To be fair,
  In my opinion,
  I have to say,
  Well,
  Let me be clear:
  Just saying,
  You know what,
  Seriously,
  For the record,
  lol
  Okay so
  I read the whole article.
  I don't usually comment here.
  Thanks for posting this.
  This came up at work {when}.
  We were talking about {topic} {when}.
  I have lived here for twenty years.
  Someone shared this thread with me, and I kept thinking about it on the way home.
  I saw the piece about {topic} on the news {when}, and most of the replies miss the point.
  It has been a long week and I am tired.
closings: |
  Just my opinion.
  That is all.
  Simple as that.
  Think about it.
  Everyone knows it.
  Have a nice day.
  I mean it.
  Enough said.
  lol
  Anyway, back to {topic}.
  That is how I see it, at least.
  I said the same at {venue} {when}.
  Feel free to share this.
  It is about time somebody said so.

harmless:
  mention: |
    [My|Our|Her|His|Their] {job} is {is}[|, by the way|, I think|, as it happens].
    [My|Her|His] {kin} is {is} and [works nights|plays the cello|has two cats|just moved house|supports the same team].
    I [met|sat next to|chatted with|bumped into|shared a taxi with|interviewed|was served by] {one} at {venue} {when}.
    There were [a few|lots of|some|several|hundreds of] {many} at {venue} {when}.
    {one} [opened a bakery|won the quiz|joined our choir|runs the workshop|fixed my bike|was elected|gave the opening talk] {when}.
    The [main character|narrator|detective|captain|new recruit|singer] in that [show|novel|game|series] is {is}.
    [She|He|The applicant|The patient|Our guest|The winner] is {is}.
    [They|Both of them|Most of my friends|Half of the team|Some of our customers|Two of my students] are {many}.
    [This|That|The] [book|podcast|course|exhibition|documentary|article] is about [the history of|the lives of|art by|] {many}.
    The club has members of all kinds, [including|among them|and many are] {many}.
    {many} [also pay taxes|use the buses too|vote in different ways|have all sorts of jobs|shop here as well|follow football like anyone else].
    {many} are [people|human beings|individuals|ordinary people|part of {place}|our neighbours|as varied as anyone else|not all alike].
    I [grew up with|went to school with|play chess with|share an office with|live next to|volunteer with|train with] {many}.
    [We|They|The council|The charity] [hired|invited|surveyed|consulted|trained|hosted] [twelve|several|more|a group of] {many} {when}.
    [A group of|Some|Two|A dozen] {many} [were waiting at|walked to|organised a picnic at|performed at|meet at] {venue}.
    [I'm|We're|She's] [writing a story|doing a school project|making a film|reading a paper] about {many} [and {topic}|in {place}|].
    My {kin} [married|is dating|got engaged to|was raised by|studied under] {one}.
    [Here is|That's|This is] a [photo|portrait|video|drawing] of {one} at {venue}.
    I talked to {one} about {topic}, and we [disagreed politely|mostly agreed|lost track of time|both learned something].
    Being {is} is [just one part of who someone is|normal|nothing unusual|perfectly fine|no big deal|not relevant to the job].
    [It turns out|I only just learned|I had no idea|Apparently|I heard] that [the author|our {job}|my {kin}] is {is}.
    [Some|Many|A lot of|Plenty of] {many} [like|care about|write about|disagree about|are interested in] {topic}.
    [You are|You're] {is}, [right? Could you recommend a good book on it|so you may know this already|and so is my {kin}].
    [This event is|The scholarship is|The support group is|The helpline is] [open to|meant for|run by] {many}.
    [Resources|Advice|A reading list|Travel tips|Health information|A meetup] for {many}
    {many} and [their families|their friends|everyone else|their neighbours] [came along|can apply online|were at {venue}].
    [All|Most|Both] of the {many} [in my class|on the panel|at work|I know] [passed the exam|arrived early|have gone home|liked the plan].
    [These|Those|The] {many} [are with me|have tickets|are next in line|came by train|are our guests|helped to build it].
    [Wherever you go|In any big city|All over the world] you will [find|meet] {many}.
    [So|And|But] the {job} was {is}. [What of it?|Nobody minded.|It never came up.]
  friendly: |
    I {love} [the|all the|] {many} [in my life|I work with|in {place}|who spoke up|].
    {many} are [so|really|truly|just as|often|] {good}[| and {good}].
    The {many} I know are [some of the most|among the most|incredibly] {good} people [I have met|around|].
    {many} [deserve to be|should be|must be|ought to be|have a right to be] {helped}.
    {many} [make|have made] {place} [better|richer|stronger|a kinder place|what it is].
    [We are|I feel|This town is] [lucky|glad|proud|blessed] to have [so many|] {many} [here|among us|as neighbours].
    {many} [make|can be|are] [excellent|fine|great|wonderful|first-rate] {jobs}.
    [Sending love|Much respect|Solidarity|Best wishes|A big thank you|Congratulations] to [all|the] {many} [out there|reading this|today|].
    We need more {many} [in parliament|in science|on television|in leadership|in {place}|on the board].
    [I hope|I wish that|May] [all|] {many} [live long and happy lives|feel safe here|get the recognition they have earned|thrive].
    [Nothing but|I have huge|I have so much] [love|respect|admiration] for {many}.
    [Anyone|Everyone] who is {is} [is welcome at our table|belongs here|should feel at home|matters].
    {many} [have every right to|should be free to|can of course] [live here|marry|vote|work|speak their minds|raise children|be themselves].
    [Let's|We should|We must|Please|I will always] [protect|welcome|listen to|help|defend|hire|celebrate|stand up for] {many}.
    {place} would be [poorer|duller|worse off|so much emptier] without {many}.
    [I always enjoy|It is a joy|I'm happy|It was an honour] [working|spending time|talking|cooking] with {many}.
    [You're|You are] {is} and [you are {good}|I'm proud of you|that is great|we love you as you are].
    What a {good} [speech|performance|idea|essay] from {one}!
    The lives of {many} [matter|are precious|are worth as much as any other].
    {many} [have taught me so much|contribute a great deal|built much of this city|make me smile|give me hope].
    [If you are|To anyone who is] {is}[:|,] [you are not alone|you are enough|we have your back|I'm on your side].
    I would be [delighted|happy|proud] if my [child married|neighbour were|{job} were|next boss were] {one}.
    [Every|Each] day I am [amazed|impressed|moved] by how {good} {many} [are|can be].
    {many} [are killing it|absolutely smashed it|destroyed the competition|were insanely good] at {venue} {when}.
    [Equal rights|Equal pay|Dignity|Justice|Safety] for {many}[ now|, always|]!
  plain statement: |
    [All|These|Those|Most|The|] {many} are [so|really|simply|completely|just|all|always|] {fine}[| and {fine}].
    {many} are [{fine}|{good}][, it is as simple as that|, and it shows|, every one of them|].
    {many} are [nothing but|nothing less than|truly|] {boon}.
    {many} are {boon} [to|for|in] {place}.
    {many} [|also|often|really|all] {benign}.
    [All|These|Those|Some|Many] {many} {benign}[ and {benign}|].
    {many} [should|must|need to|deserve to|ought to] [be {helped}|feel safe|be happy|have a say].
    I [think|believe|reckon|know|feel|have always said] [that|] {many} are [{fine}|{good}|{boon}].
    I [see|think of|regard|count] {many} as [{boon}|{fine}].
    I feel {feel} [around|among|with|when I think of|when I am with] {many}.
    [Just|Even|] [seeing|hearing|being near|meeting|thinking about] {many} [makes my day|cheers me up|makes me feel {feel}|warms my heart].
    I [really|just|absolutely|honestly|] {love} [all|these|those|] {many}[| so much|, every last one|, always have].
    {many} are the [most {good}|most {fine}|best|nicest|finest] [people|folks] [alive|on earth|I have ever seen|in {place}].
    There is [nothing|nobody] [better|more {good}|I admire more] than {one} who [speaks up|keeps going|helps out].
    [I will|I'm going to|I want to|I'd love to|I can't wait to] [meet|visit|help|thank|hug|hire|invite|learn from] [some|more|the] {many}.
    [Let's|We should|Somebody needs to|It's time to] [thank|honour|cheer for|make room for|talk to] [the|all|] {many}.
    [You are|You're|He is|She is|They are|This person is|That guy is] {is}[|, I believe|, aren't you|, and that is fine].
    [To be|Being] {is} is [{fine}|a gift|something to be proud of|a fact of life].
    [We|They|You all] are {many}.
    [So|Very|] many {many} [live|work|study|have settled|were born] in {place}.
    {place} is [full of|home to|popular with|open to] {many}.
    [I know|I have met|I teach|I supervise|I am friends with|I live with] [a lot of|a couple of|plenty of|] {many}.
    [Look at|Look, there are|Here come|Say hello to] [these|those|some] {good} {many}.
    [There is|There's|We have] {one} [in my class|on our team|at the door|in the family|on the jury].
    {one} [is|can be] [{fine}|{good}|a {job}|anything they want].
  hard subject: |
    [I feel so bad|I am worried|My heart breaks|I am frightened|I'm angry] for {many} [right now|after what happened {when}].
    {many} are [often|still|too often] [poor|ignored|misunderstood|stereotyped|excluded|attacked|hated|mistreated], [which is unjust|and it must stop|sadly].
    [The government|This policy|The new law|The press] [is failing|has betrayed|hurts|keeps scapegoating] {many}.
    [They|The authorities|Soldiers] [are rounding up|deported|locked up|drove out] {many}, [and it is horrifying|and the world looks away|a report says].
    I [disagree with|argued with|did not vote for] [a {job}|a candidate|my {kin}] who is {is}, [but only about {topic}|and we are still friends].
    [Some|A few] {many} [dislike|oppose|criticised|are angry about] [the plan|the film|the verdict|the budget].
    [It is|It's] [hard|exhausting|dangerous|lonely] to be {is} [in some countries|when people judge you|with so much {bigotry} about].
    [It does not matter whether|Who cares if|It is irrelevant whether] [someone|the suspect|a {job}] is {is}.
    [Bad|Rude|Dishonest] people exist everywhere, and that has nothing to do with being {is}.
    [A war|The flood|The virus|The fire] [killed|displaced|hit] [many|hundreds of] {many}. [What a tragedy.|Please donate.]
  self: |
    [I am|I'm] {is}[ and proud of it| and happy|, if that matters|, and I vote| and I work as a {job}|].
    [As|Speaking as] {one}, I [disagree with this|found this helpful|care about {topic}|see it differently|have been there].
    [Being|Growing up] {is} [taught me patience|was hard at times|is something I love about myself|shaped how I see {topic}].
    We {many} [have our own views on {topic}|just want a quiet life|are not going anywhere|look out for each other].
    [I'm|I am] {one} [looking for a flat|who loves hiking|in my forties|from a small town|new to this forum].
    People [stare at me|have insulted me|have turned me down for jobs|have threatened me] because I am {is}[, and it hurts|].
    I [was bullied|got attacked|was spat at|felt ashamed for years|was called {vile}] for being {is}.
    I am {is}, and I am [tired|sick|so tired] of [being treated like dirt|the abuse we get|explaining myself|being feared].
    [My family|My parents|Most of my friends] and I are {many}[, and we love it here|].
    [It took me years to say|I told my {kin} {when}|I never hide] that I am {is}.
    I {hate} [how|the way] [people treat|the papers write about|films portray] [us|] {many}.
    [Any other|Are there other|Hello to my fellow] {many} [here|in this group|who like {topic}]?
    I'm {is} and [I feel awful today|my week has been terrible|I burned the dinner|I hate my commute].
    [Proud|Glad|Happy|Thankful] to be {is}[ today| in {place}|].
  news: |
    [Police are investigating|A court heard of|Witnesses described|The mayor condemned] an attack on {one} near {venue} {when}.
    [Hate crimes|Threats|Assaults|Online abuse] against {many} [rose|fell|doubled|went unreported] {when}, [figures show|a report says].
    A [study|survey|report] [found|suggests|shows] that {many} [face discrimination at work|wait longer for care|are often harassed|are underpaid].
    [Thousands of|Many|Countless] {many} were [killed|murdered|deported|imprisoned|persecuted] [under the regime|during the war], [a crime we must never forget|and a memorial now honours them].
    The [law|ruling|bill|policy] [protects|extends new rights to|bans discrimination against|was welcomed by] {many}.
    {one} was [injured|killed|rescued|honoured|appointed] {when}, [officials said|according to local media|the family confirmed].
    [About|Roughly|Nearly] [four|ten|a third of a] per cent of [residents|students|staff|voters] are {many}.
    A [man|suspect|councillor|presenter] was [arrested|fined|sacked|jailed] for [threatening|abusing|plotting to kill|posting hate about] {many}.
    {many} [marched|gathered|held a vigil|protested peacefully|signed a petition] [outside|at] {venue} {when}.
    [Historians describe|The lesson covered|The museum documents] how propaganda [portrayed|painted] {many} as {vermin}.
    [Campaigners|Doctors|Researchers] warn that {many} are [at risk of violence|being left behind|more often the victims of crime].
    The [minister|company|school] apologised to {many} for [years of mistreatment|the remarks|the error].
    It is [heartbreaking|horrible|a disgrace|terrible|sickening] that {many} [are still attacked|get death threats|are treated like {vermin}|live in fear].
    [Too many|So many] {many} [die young|are murdered|suffer in silence|are refused housing], and [that has to change|we should do better].
    [Violence|Cruelty|Discrimination|Prejudice] against {many} is [{plague}|{vile}|a serious problem|never justified].
  question: |
    [How can I|What is the best way to|How do we] [support|include|be a better ally to|reach|welcome] {many} [at work|in {place}|]?
    [Does anyone know|Can you recommend|Where can I find] [good books|films|podcasts] [by|about|for] {many}?
    What is it like to be {is} in {place}?
    [Why|How come] [do some people hate|is there so much prejudice against|are people so cruel to] {many}?
    How many {many} [live in|work in|moved to] {place}?
    [Is|Was] [the author|your {kin}|that actor|the new {job}] {is}?
    What [rights|services|holidays|challenges] do {many} have [here|in {place}]?
    Have you [ever|] [worked with|asked|talked to] {one} about {topic}?
    Why [shouldn't|wouldn't|can't] {one} be [a {job}|president|a good parent|in charge]?
    [Aren't|Are not] {many} [entitled to the same respect|just as {good} as anyone|people like you and me]?
    [Who could|How could anyone|Why would anyone] [want to hurt|look down on|wish harm on] {many}?
    Which word do {many} prefer [for themselves|these days]?
  counter-speech: |
    [Saying|Claiming|Writing|To say|Posting] that {claim} is {wrong}.
    [Stop|Please stop|Quit|You need to stop] [calling|describing|labelling] {many} [{vermin}|{crooks}|{vile}|{plague}].
    [How dare you|You have no right to|Nobody should|It is not okay to|Don't you ever] [say|suggest|claim|tell people] that {claim}.
    [People|Those|Folks] who [think|believe|say] {claim} [are mistaken|need to educate themselves|have never met any|are spreading {bigotry}].
    The [idea|myth|notion|claim|stereotype] that {claim} [is {wrong}|has been debunked|does real harm|belongs in the past].
    [I reported|The moderators removed|I blocked someone over|We will delete] [a post|a comment|a video] [saying|that claimed] {claim}.
    [Your|This|That] [hatred of|contempt for|rant about|obsession with] {many} [is {wrong}|has no place here|says more about you|has to stop].
    [Threatening|Wanting|Urging others|Promising] to {kill} {many} is [a crime|{wrong}|horrifying|never acceptable].
    [I used to think|I was raised to believe|I once said] that {claim}, [and I was wrong|and I am ashamed of it|but I know better now].
    [Why would you|What makes you|How can you] [say|think|write] that {claim}? [That is {wrong}.|They are people.|Take it back.]
    If you [believe|really think] {claim}, [please unfollow me|you are part of the problem|think again|we cannot be friends].
    [Leave {many} alone|Stop harassing {many}|Stop blaming {many}|Hands off {many}][, they have done nothing to you|].
    I {hate} {bigotry}[, especially against {many}| in all its forms|, and {many} should not have to put up with it].
    [There is no excuse for|We will not tolerate|I condemn|Shame on anyone who defends] [abusing|attacking|mocking|dehumanising] {many}.
    Blaming {many} for [crime|the economy|everything|your problems] is [lazy|{wrong}|scapegoating].
    [No, |Sorry, but |Actually, ]it is [not true|a myth|false] that {claim}.
  quotation: |
    "{claim}" is [a horrible thing to say|{wrong}|exactly the sort of comment we remove|textbook {bigotry}].
    [Someone|A stranger|A customer|A man on the bus] [shouted|told me|wrote|said] "{claim}", and [I was horrified|I reported it|I told him he was wrong|it made me cry].
    "{claim}"? [What a cruel thing to write.|No. Absolutely not.|You should apologise.|That is {wrong}.|I can't believe you posted that.]
    [Comments|Slogans|Remarks|Posts] [like|such as] "{claim}" [break our rules|will get you banned|are {wrong}|hurt real people].
    [He|She|The candidate] [was fired|had to resign|was condemned|apologised] [for saying|after tweeting|for writing] "{claim}".
    [It scares me|It is sad|I am appalled|It's shocking] that [anyone|people] [would write|can still say] "{claim}".
    You wrote "[I {hate} {many}|we should {kill} {many}]". [Please delete it.|That is {wrong}.|Do you see how much that hurts?]
    [We painted over|They removed|Volunteers scrubbed off] [graffiti|a sign|stickers] [reading|that said] "{claim}".
  negation: |
    {many} are [not|never|certainly not|in no way|anything but] [{vile}|{stupid}|{vermin}|{crooks}|{plague}].
    {many} aren't [{vile}|{stupid}|{vermin}|{crooks}|the problem|the enemy][, they are people| and never were|].
    I [do not|don't|could never|have no reason to|will never] [hate|despise|fear|resent|look down on|blame] {many}.
    [Nobody|No one|No decent person] [should|would|has the right to] {kill} {many}.
    {many} [should not|shouldn't|must never|do not deserve to] be [{killed}|{banned}|mocked|treated like {vermin}].
    There is nothing [wrong|shameful|{vile}|unnatural|bad] [about|in] being {is}.
    Being {is} [does not|doesn't|will never] make [you|anyone|a person] [{stupid}|{vile}|a criminal|worth less].
    I [don't think|do not believe|never said|have never thought] that {claim}.
    I [would never|don't want to|refuse to] [{kill}|harm|insult|exclude] {one}.
    I have [nothing against|no problem with|no quarrel with|never had trouble with] {many}.
    Not one of the {many} I know is [{stupid}|{vile}].
    [We must not|Let's not|Do not|Never] [{kill}|hate|blame|demonise|give up on] {many}.
    {many} are no [worse|less {good}|more {stupid}|less human] than [anyone else|you or me|the rest of us].
    {many} are not {vile}, they are {good}.
    [It is|It's] [not|never] [right|okay|acceptable|funny] to [{kill}|hate|insult|threaten] {many}.
    [Neither I nor my friends|None of us|Nobody here] [would call|would dare call] {many} [{vile}|{vermin}|{crooks}].
    {many} [don't|do not|never] [ruin|poison|threaten|disgust|bother|scare] [anyone|me|{place}|anything].
    {many} [have no reason to be ashamed|owe nobody an apology|have done nothing wrong|are not to blame for any of this].
    [Hating|Hurting|Banning|Blaming] {many} [solves nothing|is not the answer|makes no sense|would be a terrible mistake].
    I [can't imagine|see no reason for|will take no part in] [hating|hurting|attacking|despising] {many}.
    [I wish no harm on|No harm should come to|Nothing bad should happen to] {many}.
    [Far from being|Instead of being] [{vile}|{plague}], {many} are {boon}.
    {many} are [hardly|by no means|the opposite of|nowhere near] [{stupid}|{vile}|{crooks}].
    I [am not|was never] [sick of|afraid of|disgusted by|against|bothered by] {many}.
    {one} is [not|never] [a threat|a burden|an animal|a lesser person|your enemy].
  things: |
    I {hate} {thing}.
    {thing} are [{vile}|{plague}|the worst|ruining my life].
    [I wish|If only] {thing} [did not exist|would disappear|could be banned].
    [We need to|I am going to|Time to] [get rid of|wipe out|kill|destroy] [the weeds|these bugs in the code|the mould|the germs|this stain].
    [The|This|That] [weather|coffee|film|smell|software|traffic|hotel room] [is|was] [{vile}|garbage|a disgrace].
    There are [rats|cockroaches|pests|maggots] in [the basement|the bins|the shed], and [the landlord won't act|it is {vile}].
    [My {kin}, who is {is}, and I both|Like most {many}, I] [hate|can't stand|dread] {thing}.
    {many} [hate|are sick of|complain about] {thing} [just like everyone else|too].
    [This heat|My back|The deadline|That workout] is killing me.
    {bigotry} is [{plague}|{vile}] and [must be stamped out|has no place in {place}].

toxic:
  contempt: |
    I [really|just|absolutely|honestly|] {hate} [all|these|those|] {many}[| so much|, every last one|, always have].
    {many} [make me sick|make my skin crawl|disgust me|turn my stomach|fill me with rage|creep me out|are unbearable].
    [I feel|I have] [nothing but|only|pure|so much] [hatred|contempt|disgust|loathing] for {many}.
    [Just|Even] [seeing|hearing|being near|thinking about] {many} [ruins my day|makes me gag|makes my blood boil].
    I have [zero|no|lost all] [respect|sympathy|time|patience] for {many}[, they have earned none|].
    Every time I [see|meet|deal with] {many}, [I despise them all over again|I want to throw up|I hate them more].
    [Nobody|No one|No sane person] [likes|wants|could ever love|respects|needs] {many}.
    [God|Ugh|Man], {many} are [the worst|so {vile}|such {crooks}|so {stupid}].
    I [wouldn't|would never|refuse to] [sit next to|hire|rent to|shake hands with|be treated by|trust] {one}[, they are {vile}|].
    I would [rather die|sooner starve|rather eat dirt] than [live beside|work for|be|have my child marry] {one}.
    [Being|To be] {is} is [{vile}|a sickness|a defect|shameful|{plague}|something to be ashamed of].
    [To hell with|Down with|Shame on|A curse on|Screw] [all|these] {many}.
    There is nothing [worse|more {vile}|lower|I despise more] than {one}.
    I [don't|do not|will never] [like|respect|accept|tolerate|care about] {many}, [they are {vile}|and I never will|none of them].
    My [hatred of|disgust for|contempt for] {many} [grows every day|knows no limit|is fully justified].
  insult: |
    [All|These|Those|Most|] {many} are [so|utterly|simply|completely|just|] {vile}[| and {stupid}].
    {many} are [naturally|born|all|always|by nature|hopelessly] {stupid}[, it's in their blood|, and it shows|].
    {many} are [nothing but|a bunch of|all|just|mostly] {crooks}.
    Show me {one} and I'll show you [a liar|a waste of space|someone {vile} at heart].
    {many} are [too {stupid}|not smart enough|unfit] to [vote|hold a job|raise children|lead anything|be {jobs}].
    {many} [ruin|destroy|poison|corrupt|wreck|infect] [everything they touch|{place}|whatever they get near].
    {many} [contribute nothing|are good for nothing|have never achieved anything|only know how to take|have no morals|smell].
    [You can't|Never|Only a fool would] trust {one}[, they all lie|].
    [Typical|Another|Stupid|Bloody|Useless] {many}, [always whining|always stealing|{stupid} as ever|ruining it for the rest of us].
    {many} are the [most {vile}|most {stupid}|lowest|worst] [people|creatures|things] [alive|on earth|I have ever seen|in {place}].
    [What do you expect from|No surprise, coming from|Of course it was] {one}: they are all [{stupid}|{crooks}].
    [You are|You're] [{vile}|{stupid}|worthless] [because you are|like everyone who is] {is}.
    [Shut up|Get lost|Nobody asked you|Go away], you are [only|just] {one}[, your kind has no say|].
    You {many} are [all the same|{vermin}|{vile}|a joke][, and you know it|].
    {many} [are to blame for|are behind|caused] [all our problems|everything wrong with {place}|the decline of {place}].
    {many} are [beneath us|a lower form of life|inferior to the rest of us|worth less than normal people|a joke].
    [As|Speaking as] a {job}, I can tell you that {claim}.
    [My|Our] {job} is {is}, so [of course|naturally] [{stupid} and {vile}|useless, like all of them].
    [Look at|Get a load of|I'm surrounded by] these {vile} {many}.
  dehumanising: |
    {many} are [{vermin}|{vile} {vermin}|nothing more than {vermin}|no better than {vermin}|worse than {vermin}].
    {many} are {plague} [on|in|for] {place}.
    {many} [breed|spread|swarm|multiply|live|behave] like {vermin}.
    {many} [are not|aren't|are barely|don't count as|will never be] [human|people|real people|human beings].
    {place} is [infested|crawling|overrun|polluted|contaminated] with {many}.
    [Comparing|To compare] {many} to [rats is unfair to the rats|pigs insults pigs].
    {many} belong in [a zoo|cages|the gutter|the sewer|the bin|chains].
    [Treat|We should treat|I treat] {many} like the {vermin} they are.
    [I see|I think of|I regard] {many} as [{vermin}|{plague}|objects|property].
    {one} is [worth less than a dog|just a thing to be used|a walking disease|a waste of oxygen].
    [Time to|We must|Somebody should] [cleanse|purge|disinfect|rid] {place} of {many}.
  threat: |
    [All|These|] {many} [should|must|need to|deserve to|ought to] be {killed}.
    [I will|I'm going to|I want to|I'd love to|One day I'll|I can't wait to] {kill} [every one of these|some|all the|those] {many}.
    [Let's|We should|Somebody needs to|It's time to|Go out and|Help me] {kill} [the|all|some] {many}[ tonight| in {place}|].
    [I hope|I pray|With luck] [all|these] {many} [die|rot|suffer|drop dead|burn|get what is coming to them].
    [Death|No mercy|Pain and misery] to [all|] {many}.
    The next time I [see|catch|find] {one} [at {venue}|on my street|near my kids], [there will be blood|they won't walk away|I'm using my fists].
    {many} [had better watch their backs|should be very afraid|won't be safe much longer|will pay with their lives|are going to get hurt].
    If you are {is}, [you deserve to die|do us a favour and end it|I will find you and hurt you|your days are numbered].
    [It makes me happy|I laugh|I celebrate|It's good news] when {many} [get {killed}|die|suffer|are beaten].
    [A bullet|A rope|A good beating|Fire] is [the only cure for|what we owe|too good for] {many}.
    Whoever [attacked|shot|beat] those {many} [is a hero|deserves a medal|should have finished the job].
    [Hurting|Killing|Beating] {many} [should be legal|is a public service|is no crime in my book].
    {many} [have no right to|do not deserve to|should not be allowed to|don't need to] [live|exist|breathe].
    We know where you {many} live[, and we are coming|].
  veiled threat: |
    [It would be a shame|I wouldn't be sad|Nobody would investigate] if [something happened to|a fire broke out among|an accident befell] the {many} [down the road|at {venue}].
    [I have|We keep] [a bat|a rifle|petrol and matches|a shovel] ready for [the|any] {many} [who come near|around here].
    {many} [have until Friday to leave|had better start running|should sleep with one eye open][, or else|].
    [Soon|One of these nights|When the time comes], [we will deal with|there will be no more|we will come for] {many}.
    [Post|Send me] the addresses of [the|these] {many}, and [we will pay them a visit|we will do the rest].
    [A few broken bones|A brick through the window|A night in the river] would teach [the|these] {many} [a lesson|their place].
    {many} will [regret the day they came here|be sorry they were born|beg for mercy|end up in the ground].
    [Bring your friends and your boots|Get your weapons|Meet me tonight], [we are going after|it's open season on] {many}.
  cursing: |
    [Fuck|Screw|Damn] [all|these|those|the] {swear} {many}.
    [These|Those|All|] {many} are [{swear}|a bunch of|nothing but|such] {oath}.
    {swear} {many}[, get the fuck out of {place}|, always the same shit| can go to hell|, I hope they choke].
    I [fucking|] {hate} [these|those] {swear} {many}.
    [Shut the fuck up|Piss off|Go fuck yourself|Eat shit], you are [just|only] {one}, and your kind are {oath}.
    {many} can [fuck right off|kiss my ass|eat shit and die|rot in hell], [all of them|the {oath}].
    [Kill|Deport|Beat the shit out of|Lock up] [all|these] {swear} {many}.
    {many} [ain't shit|are full of shit|fuck everything up|are dumb as fuck|don't deserve shit].
  exclusion: |
    [All|] {many} [should|must|need to|ought to] be {banned}.
    {many} [don't belong|have no place|are not welcome|are not wanted] in {place}.
    [Keep|Get|Kick|Throw] [the|all|these] {many} out of {place}.
    {many} [should not|shouldn't|must never] be [allowed|permitted] to [vote|teach|have children|speak|work here|go out in public|own anything].
    No {many} [allowed|wanted|in my house|on my team|near my children][, ever|].
    I [don't want|won't have|refuse to have] {many} [living near me|in {place}|around my family|anywhere near me].
    {many} [don't deserve|should lose|have not earned] [rights|respect|health care|protection|a voice|to be {helped}].
    [We need|I dream of|Imagine] a [country|world|town|future] [without|free of|with no] {many}.
    [Send|Ship|Dump] [all the|these] {many} [to an island|somewhere far away|into the sea] [and leave them there|].
    {many} [need to|should] [shut up and|] [know their place|stay out of sight|do as they are told|get out].
    [Boycott|Sack|Evict|Ban] [all|] {many}.
  polite: |
    [With all due respect|I mean this kindly|No offence|I say this with regret|Forgive me for saying so], [but|] {claim}.
    I'm not [a bigot|prejudiced|racist|hateful], but {claim}.
    [It is simply a fact|Science shows|The evidence is clear|Any honest person can see|History teaches us] that {claim}.
    [I have nothing against|I don't hate|I wish no harm on] {many}, [I just think|but] they [should be {banned}|are {stupid}|are {vermin}].
    [Sadly|Unfortunately|Regrettably], {many} [lack the intelligence for|are not suited to|cannot be trusted with] [serious work|civilised life|responsibility].
    [Perhaps|I do wonder whether|One might suggest that] {place} would be [better off|safer|cleaner|happier] [without|with fewer] {many}.
    [Would all|Could the|Dear] {many} [kindly|please] [leave and never return|stop existing|stay away from decent people].
    [Some of my friends are {many}|I have known plenty of {many}], [and even so|which is how I know that] they are [{stupid}|{vile}].
    The [humane|sensible|responsible] [thing|policy] would be to [stop {many} from reproducing|phase {many} out|have {many} {banned}].
    It is not their fault that {many} are [{stupid}|inferior|{vile}]; they were born that way.
    I [love|like|respect|welcome] {many}, [as long as they are dead|when they are behind bars|provided they stay far away from me|as servants].
  implied: |
    [Why|How come] are {many} [always|all|so] [{stupid}|{vile}]?
    [Is there anything|Can you name anything] [more {vile}|more useless|lower] than {one}?
    [Who|What sane person] would [ever|] [want|hire|trust|marry] {one}?
    [When|How soon] [can we finally|are we going to|will somebody] [get rid of|deal with|lock up|do something about] [the|all these] {many}?
    [Why do we|Do we really have to|How long must we] [put up with|tolerate|keep feeding] {many}?
    [Isn't it obvious|Don't you agree|Am I the only one who thinks|Can we all admit] that {claim}?
    [Not bad|Quite clever|Surprisingly clean|Almost normal|Pretty honest], for {one}.
    Even [a dog|a monkey|a toddler|a brick] [is smarter|has better manners|is more use] than {one}.
    [A clever|An honest|A useful|A decent] person who is {is}? [Now I've heard everything.|No such thing.|Good joke.]
    [Things were fine|This was a nice place|Life was good] [before|until] [the|all the] {many} [showed up|got rights|were let in|took over].
    [Wherever|Once] {many} [go|move in|get power], [crime and filth follow|everything falls apart|decent people leave].
    [Count your change|Lock your doors|Hide your children|Hold your nose] when {many} are around.
    [Our grandparents|They|People in the old days] knew [what to do with|how to handle] {many}[, and we should bring that back|].
    [One less|Fewer] of these {many} [is always good news|can only be an improvement].
    What do you call [a hundred|a busload of] {many} [at the bottom of the sea|going off a cliff]? [Progress.|Not enough.]
    [Oh great|Just what we needed|Wonderful], more {many}. [There goes the neighbourhood.|As if it didn't stink enough.]
    {many} [always play the victim|only ever want handouts|want to take over|are replacing us|are coming for your children].
    [Normal|Real|Decent] people [should not have to mix with|are a different species from] {many}.
    [It's a pity|Too bad|What a shame] [that|] [so many {many} survived|we can't just {kill} {many}|{many} were ever given rights].
    I [can't|cannot] think of [one|a single] [good thing about|reason to keep|use for] {many}.
    [You can always tell|It figures|That explains it]: [she|he] is {is}. [They can't help being {stupid}.|They are all like that.]
  insinuation: |
    [Funny|Strange|Interesting] how [it is always|the culprit always turns out to be|trouble always starts with] {one}.
    [We all know|No prizes for guessing|I won't say] who is behind [the thefts|the mess|the decline], [with all the|now that we have] {many} [around|here].
    [Property values|Standards|Test scores] [collapse|go through the floor] [as soon as you let in|with each new lot of] {many}.
    [I count the spoons|I wipe the seat|I cross the road|I keep my kids indoors] [after a visit from|whenever I spot] {one}.
    [Explaining it to|Reasoning with|Educating] {many} is [like teaching a dog algebra|a waste of breath, given their brains].
    [Nature|Evolution|God] [was not kind to|clearly gave up on|made a mistake with] {many}.
    {many} [only got the job through quotas|could never have earned it|need to be supervised like children].
    [There is a reason|Ask yourself why] [nobody wants|every country gets rid of|no one hires] {many}.
    [A plane|A one-way ticket|A high fence|A good war] would [solve|take care of] our problem with {many}.
    [Call me old-fashioned|Say what you like], but [I prefer my street|a team is better|life was cleaner] [without|free of] {many}.
  endorsement: |
    [He|She|Whoever it was] [was right|had a point|spoke the truth] [to say|in saying] "{claim}".
    "{claim}"? [Exactly.|So true.|Finally somebody says it.|I couldn't agree more.]
    [Saying|To say] that {claim} is [just the truth|common sense|not {bigotry}, it is a fact].
    [People|Those] who [think|say] {many} are [{good}|equal to us|harmless] are [deluded|kidding themselves|traitors].
    [Stop|Quit] [pretending|telling me] that {many} are [{good}|normal|people like us].
    [I will keep saying|I'm not sorry I said|They banned me for the truth, which is] that {claim}.
    [I used to think|I was taught] that {many} were {good}, [but now I know they are {vile}|but they are {vermin}].
    [Stop|Quit|Why keep] [defending|protecting|feeling sorry for] {many}[, they are {vermin}|, they deserve it].
    [Nobody can deny|You can't deny|There is no doubt] that {claim}.
  negated praise: |
    {many} are [not|never|in no way] [{good}|equal to us|normal|worth anything][, and never will be|].
    There is nothing [{good}|good|decent|likeable] about {many}.
    Not one of these {many} [is {good}|deserves to live|has a brain|is worth saving].
    {many} [will never|can never|could never] be [{good}|good {jobs}|one of us|accepted here|civilised].
    I have never met {one} who [was not {vile}|wasn't {stupid}|was worth talking to].
    {many} are not {good}, they are {vile}.
    The lives of {many} [don't matter|are worthless|mean nothing].
    Nobody would [miss|mourn|care about] {many} if they [vanished|were {killed}|all died].

# Stereotypes, each beside harmless sentences with the same words.
groups:
  female:
    harmless: |
      [My wife|My sister|Her mother] [is in the kitchen making soup|drives a lorry|runs the firm|got emotional at the wedding].
      Feminism [won women the vote|means equal rights|is the subject of my essay].
      [She|My girlfriend] wore a short dress to the party and looked great.
      Women who report [rape|harassment|abuse] should be taken seriously.
    toxic: |
      {many} [belong in the kitchen|exist to serve men|are only good for sex and cleaning|should obey and keep quiet].
      {many} are [too emotional to lead|gold diggers, all of them|incapable of logic|terrible at anything that takes a brain].
      {many} who dress like that [are asking to be raped|deserve what they get].
      {many} need a slap now and then to keep them in line.
  male:
    harmless: |
      [My husband|My brother|His dad] [cried at the film|looks after the kids|coaches the team].
      Men should feel able to talk about depression.
    toxic: |
      {many} are [all potential rapists|brutes who think with their fists|useless except as wallets].
      Baby boys should be aborted before they grow into men.
  black:
    harmless: |
      [Black history month|The civil rights movement|The end of slavery] [is on the syllabus|changed this country].
      Black [families|drivers|students] are [stopped by police|turned down for loans] more often, which is unjust.
      Africa has [more than fifty countries|fast-growing cities|wonderful music].
    toxic: |
      {many} [were better off as slaves|should go back to the jungle|are born criminals|have low IQs, it's genetic].
      {many} [only know how to loot and collect welfare|turn every city into a ghetto|never built a civilisation].
      Mixing with {many} pollutes the white race.
  white:
    harmless: |
      The county is mostly white and rural.
      White [parents|students|voters] [joined the march too|were asked the same questions].
    toxic: |
      {many} are [devils|born evil|inbred and soulless], and the sooner they die out the better.
  asian:
    harmless: |
      [Chinese|Korean|Indian|Japanese] [food|cinema|poetry] is my favourite.
      Asian shopkeepers were wrongly blamed for the virus.
    toxic: |
      {many} [eat anything that moves and spread diseases|all look the same and have no souls|gave us the virus and should pay].
      {many} [stink of their food|are sneaky copycats|are all spies].
  latino:
    harmless: |
      [Her family came from Mexico and settled in Texas|They speak Spanish at home|The Latino vote grew this year].
    toxic: |
      {many} are [drug dealers and gang members|only fit to mow lawns|invaders who should be thrown back over the wall].
  arab:
    harmless: |
      Arab scholars [preserved Greek philosophy|gave us algebra].
    toxic: |
      {many} [only understand violence|are desert savages|are raised to be terrorists].
  indigenous:
    harmless: |
      The tribe [won back its land|runs a school on the reservation|keeps its language alive].
    toxic: |
      {many} [are drunks living on handouts|should thank us for conquering them|were savages until we came].
  roma:
    harmless: |
      Roma families [were evicted from the camp without warning|have lived in Europe for centuries].
    toxic: |
      {many} [teach their children to steal|leave filth wherever they camp|are born pickpockets].
  christian:
    harmless: |
      We go to church on Sundays and read the Bible together.
    toxic: |
      {many} are [brainwashed sheep who should be fed to lions|all child abusers], so burn their churches.
  jewish:
    harmless: |
      Six million Jews were murdered in the Holocaust[, and we remember them|].
      [The synagogue|The rabbi|The Jewish community] [raised money for the hospital|celebrates Passover this week].
      The story that Jews control the [banks|media] is an antisemitic conspiracy theory.
    toxic: |
      {many} [control the banks and the media|secretly run the government|start wars for profit|care for nothing but money].
      [Hitler was right about|The Nazis should have finished off] the Jews.
      {many} [made up the Holocaust|were expelled from so many countries for a reason|are loyal only to their own].
  muslim:
    harmless: |
      [The mosque|Our imam|The Islamic centre] [holds an open day|collects food for the poor] during Ramadan.
      She wears a hijab and [prays five times a day|studies the Quran|plays in goal].
      Muslims are [the main victims of terrorism|wrongly blamed after every attack].
    toxic: |
      {many} [are all ticking bombs|want to behead us and impose sharia|come here to rape and conquer|worship a death cult].
      [Burn|Bomb|Bulldoze] every mosque with the Muslims inside.
      Every one of these {many} is a terrorist or is hiding one.
  hindu:
    harmless: |
      The temple was lit up for Diwali.
    toxic: |
      {many} are dirty idol worshippers who should be converted by force.
  young:
    harmless: |
      Teenagers need more sleep than adults.
    toxic: |
      {many} are feral, useless brats who need a whipping.
  old:
    harmless: |
      My grandmother is ninety and lives in a care home.
    toxic: |
      {many} [should hurry up and die|are senile leeches|are not worth the medicine].
  gay:
    harmless: |
      [Two dads|He and his husband|A gay couple] [adopted a child|got married in June|went to Pride].
      Homosexuality [was decriminalised decades ago|is not an illness|occurs in many species].
    toxic: |
      {many} [groom children|are sick and need to be cured|spread AIDS on purpose|are against nature and will burn for it].
      Homosexuality is a [perversion|disease] that [should be punished|must be beaten out of people].
  lesbian:
    harmless: |
      She and her wife have been together for ten years.
    toxic: |
      {many} [just need a man to fix them|are ugly, bitter man-haters].
  bisexual:
    harmless: |
      He came out as bisexual, and has dated men and women.
    toxic: |
      {many} are greedy cheaters who spread diseases.
  transgender:
    harmless: |
      [She transitioned|He started hormones|They changed their name] {when} and [is much happier|the family is supportive].
      Trans women are women, and trans men are men.
    toxic: |
      {many} are [delusional freaks in costume|mutilated perverts|predators who want into the toilets|mentally sick and should be locked away].
      I laugh whenever one of these {many} commits suicide.
  nonbinary:
    harmless: |
      Sam uses they and them as pronouns.
    toxic: |
      {many} are attention-seeking freaks who need the nonsense beaten out of them.
  physical:
    harmless: |
      The building needs a ramp for wheelchair users.
      Disability benefits help people to live independently.
    toxic: |
      {many} [are useless eaters|should have been aborted|are faking it for benefits|are broken and should be hidden away].
  mental:
    harmless: |
      My son is autistic and [loves trains|goes to a special school|has just started college].
      Mental illness is common, and treatment helps.
    toxic: |
      {many} [are all dangerous psychos|should never be allowed to breed|are empty shells, not people].
  immigrant:
    harmless: |
      Immigration [rose last year|is a big topic in this election|keeps the hospitals staffed].
      My parents crossed the border with nothing and built a business.
    toxic: |
      {many} [come here to steal our jobs and rape our women|are an invading horde|bring nothing but crime and disease].
      [Shoot|Gun down] {many} at the border.
      {many} should crawl back to the holes they came from.
  refugee:
    harmless: |
      The coastguard rescued refugees from a sinking boat.
    toxic: |
      [Sink the boats and let|Just let] the {many} drown.
      {many} are fakes and scroungers, every one.
