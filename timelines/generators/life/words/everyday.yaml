# A routine happens on its `day` of the month, or on any day by `chance`. A small world has fewer of the second kind.
routines:
  - scene: |
      quote: TMKT | 5[1|2|3|4].[12|37|58|84]
      quote: DVDN | 3[7|8|9].[09|31|66|90]
      quote: BNDZ | 2[7|8].[15|42|63|88]
      quote: WRLD | 4[2|3|4|5].[05|29|51|77]
      quote: SOLR | 2[0|1|2|3].[18|44|60|93]
      quote: BRIK | 3[2|3|4].[22|47|75|96]
    day: 8
    hours: [6, 7]
    quiet: true
  - {scene: "income: {employer} payroll | 2310.55", day: 1, hours: [5, 6]}
  - {scene: "income: {employer} payroll | 2310.55", day: 16, hours: [5, 6]}
  - {scene: "bill: Keystone Rentals | 1650", day: 2, hours: [7, 9]}
  - {scene: "card: Joint household account | 1950 | bills", day: 17, hours: [7, 9]}
  - {scene: "bill: City Power and Light | [7|8|9|11][2|5|7].[14|38|62|87]", day: 21, hours: [7, 9]}
  - {scene: "sync: <everyday.days_on_foot> | [5.9|6.4|6.8|7.1|7.3|7.6|8.2] | [64|66|67|69|71|73]", chance: 0.4, hours: [22, 22.9]}
  - {scene: "card: <everyday.shops> | [6|9|12|14|18|23|31].[15|29|40|64|75|98] | shopping", chance: 0.16, at_home: true, hours: [9, 19]}
  - {scene: "outing: walk | [28|33|36|41] | 2.[1|3|6|8] | <everyday.walks>", chance: 0.06, at_home: true, hours: [7, 19]}
  - {scene: "buy: [Dog waste bags, 300|Kettle descaler, 6 sachets|LED bulbs, warm white, 4 pack|USB-C cable, 6 ft|Indestructible rope toy|Windproof umbrella]", chance: 0.025, at_home: true, hours: [9, 22]}
  - {scene: "watch: [The Great Pie Table|Sandcastle Masters|Last Florist Standing|Fix It in a Weekend]", chance: 0.02, hours: [19, 21]}

pastimes:
  - "google: <everyday.searches>"
  - "google: <everyday.searches>"
  - "google: <everyday.dog_searches>"
  - "play: <everyday.podcasts>"
  - "seen: <everyday.accounts>"
  - "seen: <everyday.accounts>"
  - "feed: <everyday.professionals>"
  - "mail: <everyday.bulk_mail>"
  - "ai: <everyday.questions>"
  - "amazon: <everyday.wants>"
  - "view: [Slow feeder bowl|Light-up dog collar|Packing cubes|Insulated travel mug|Windproof umbrella|Wool socks, 3 pairs|Indestructible rope toy]"
  - "maps: [post office|hardware store|dog park|pharmacy open now|car wash|shoe repair|public restroom|key cutting|recycling center|ice cream|laundromat|notary|tailor|bike rack|farm stand]"
  - "stocks: [pet food makers|railroads|company that makes the shopping carts|who owns my toothpaste|pallet manufacturer]"
  - "balance: checking"
  - "eats: [open late|free delivery|dessert|under 30 minutes|breakfast all day|milkshake]"
  - "books: [short books under 200 pages|weeknight cookbook|books with maps in the front|gift for someone who has read everything|audiobooks read by the author|large print for mom|home repair basics]"
  - "netflix: [under 90 minutes|leaving soon|the one with the boat|subtitled|something to fold laundry to|baking]"

# Steps, active minutes and calories.
days_on_foot:
  - "[4|5|6][1|3|4|6|8][1|2|5|7][1|3|6|9] | [48|52|57] | 2[0|1][2|5|8][0|4|7]"
  - "[7|8|9][1|3|4|6|8][1|2|5|7][1|3|6|9] | [61|68|74] | 2[2|3][2|5|8][0|4|7]"
  - "1[0|1|2][1|3|4|6|8][1|2|5|7][1|3|6|9] | [83|95|108] | 2[4|5][2|5|8][0|4|7]"

shops: [Corner Pharmacy, Main Street Hardware, Pet Pantry, Post Office, Suds Laundromat, Second Time Around Thrift, Ninth Street Bakery, Quik Stop, Hartley Stationers, Eastside Garden Center]

walks:
  - With {dog}, who had to read every post.
  - To the mailbox and then, since it was nice, not home.
  - Around the block twice, because the first time {dog} forgot why we came.
  - Avoiding the house with the terrier.
  - With {partner}, rating other people's porches.
  - Cut short by a skateboard.
  - Down to the tracks to watch a freight train, off duty.
  - Carried a stick for {dog} most of the way.
  - Took the alley and met a new cat.
  - On the phone to {sibling} throughout.
  - Went out for milk and came back without it.
  - Long way round, to finish a podcast.
  - In drizzle, under protest from both of us.
  - Followed a smell of barbecue for six blocks.

podcasts:
  - Why Bridges Hum
  - The Shipping Container at Seventy
  - Who Decides What a Pint Is
  - The Town That Moved Two Miles
  - Is My Landlord Allowed to Do That
  - Splitting the Check With Rich Friends
  - My Coworker Clips His Nails
  - Onions Take Longer Than That
  - In Defense of the Casserole
  - What Your Dog Smells on a Walk
  - The Myth of the Guilty Face
  - Budget Night at City Hall

searches:
  - how to get [candle wax|mustard|ballpoint ink|red wine|bike grease|gum] out of [a tablecloth|jeans|carpet|a wool coat]
  - substitute for [buttermilk|shallots|cornstarch|tomato paste|brown sugar|white wine] in a recipe
  - how long does [cooked rice|open salsa|hummus|cut melon|tofu|pesto] keep in the fridge
  - why does my [eyelid twitch|knee click|ear ring|jaw pop|foot fall asleep]
  - what time does the [post office|dump|pharmacy|library|hardware store] close
  - is it [affect or effect|lay or lie|further or farther|who or whom|bear or bare with me]
  - can you recycle [pizza boxes|light bulbs|bubble wrap|old keys|batteries]
  - small brown bird with [a striped head|a loud voice|an upright tail|a yellow patch]
  - excel [lookup returns wrong row|dates turned into numbers|freeze two panes|count unique values|undo after saving]
  - what is that smell when it starts to rain
  - how do they get the ship in the bottle
  - is it rude to leave a party without saying goodbye
  - word for being nostalgic about something while it is happening
  - houseplant leaves [yellow|drooping|crispy|sticky] too much water or too little
  - how much to tip [movers|a barber|hotel housekeeping|a tow truck driver]
  - will it rain [tonight|tomorrow morning|this weekend]
  - what to write in a [sympathy|retirement|new baby|get well] card for a coworker
  - how to fold a fitted sheet slowly
  - convert [ounces to grams|cups to milliliters|celsius to fahrenheit|pallets to cubic feet]
  - actor who is in everything but I never know his name
  - how often are you supposed to wash [pillows|jeans|a water bottle|curtains|a dog bed]
  - squeaky [door hinge|floorboard|office chair|shoe] fix without tools

dog_searches:
  - can dogs eat [blueberries|celery|popcorn|watermelon|cheese rind|cucumber|toast|peas|mango]
  - why does my dog [sigh|stare at the wall|lick the couch|sleep upside down|sit on my foot|bark at one specific man|bring me a shoe]
  - how to [trim black nails on|brush the teeth of|give a pill to|tire out|weigh] a dog who objects
  - do dogs know [what day it is|their own name|when you are sad|that mirrors are not windows]

wants: [jar opener, phone stand for kitchen, socks that stay up, label maker, quiet alarm clock, lint roller refills, shower caddy no rust, reading light clip on, tea towels that actually dry, cable organizer, step stool folding, door mat for mud, spice jar labels, ice cube tray with lid, bag clips, picture hooks no nails]

accounts:
  - "Ninth Street Bakery | [Cardamom buns|Rye loaves|Apricot danishes|Cheese scones|Seeded baguettes|Plum tarts] are out of the oven. [When they are gone they are gone.|Two per person, and we do recognize hats.|The burnt ones are half price and secretly better.|Bring your own bag and your patience.]"
  - "County Animal Shelter | Meet [Gravy|Mrs. Peabody|Tank|Linguine|Officer Whiskers|Dumpling|Big Susan], who [is nine and would like to sit down|has been returned twice for being too clever|loves everyone except men in hats|snores like a trucker|comes with a blanket that is not negotiable]. [Visit any afternoon.|Fee waived this week.|No small children, please.]"
  - "Eastside Then and Now | [The streetcar barn|The old Rialto|Hartley's corner|The ferry landing|The high school gym] in [1912|1926|1938|1954|1967]. [It is a parking lot now.|Note the horse.|Does anybody recognize the boy on the left?|Sent in by a reader who found it behind a wall.]"
  - "City Library | [Found in a returned book|Left in the reading room|Handed in at the desk]: [a slice of cheese, wrapped|a love letter, unfinished|one child's shoe|a very good drawing of a goose|a grocery list that says only 'apologize']. [Claim it by Friday.|We have questions.|No judgment.]"
  - "Parks Department | [The north steps|The pond path|The tennis courts|The lower playground|The boat ramp] will be closed for a few days [while we deal with wasps|for repainting|because of a swan|after the storm]. [Thanks for bearing with us.|Please do not climb the fence, we can see you.]"
  - "{pal} | [made a lasagna. structurally it is a soup|this pigeon has been following me since the bank|new plant. say your goodbyes now|found my old retainer and it still fits, spiritually|ran for the bus and the driver applauded|bought a kayak. i live on the fourth floor|day three of the jigsaw. it is all sky|wore two different shoes to work and got a compliment]"
  - "{friend} | [The light on the kitchen wall at ten past five.|Finished the sweater. One arm is for a taller person.|A secondhand book, inscribed to someone who evidently did not keep it.|Soup for one, made in a pot for twelve.|The cat has read my draft and is sitting on it.|Walked until the pavement ran out.|Mended, visibly, since I could not manage invisibly.]"
  - "{sibling} | [{kid} made breakfast!! It was a bowl of croutons|Laundry mountain has a summit and I have SEEN it|{kid}'s portrait of me. I am the one with the fangs|Five minutes of silence so I went to check and yes, it was scissors|We have been at this bus stop long enough to name the ants|{kid} has written a book. It is called No|Haircut day! One of us cried]"
  - "Main Street Hardware | [Yes, we can cut that|No, we do not know what size you need without seeing it|The cat is not for sale|We have the odd little screw|Ladders are back in stock]. [Bring the old one with you.|Open until six.|Ask for Walt.|Since 1949.]"
  - "Back Burner | [Salt the water more than that.|Your pan is not hot yet.|Stale bread is an ingredient.|Nobody has ever regretted doubling the garlic.|Let it rest. You too.] [New episode out now.|We take your calls this week.|Recipe at the link.]"

professionals:
  - "Marguerite Oduya | After [six|nine|twelve] years, today is my last day in [cold storage|rail freight|procurement|customs brokerage]. [I will miss the people and not the pager.|Next up: a month of nothing.|Thank you to everyone who answered the phone at four in the morning.]"
  - "Freight Forum | [Spot rates|Warehouse vacancies|Diesel prices|Port dwell times|Driver wages] [rose|fell|barely moved] last month. [Our analysts explain why they saw it coming.|Three charts tell the story.|Shippers are advised not to panic yet.]"
  - "Thaddeus Brill | [My toddler|A flat tire|A barista|Missing my flight|Assembling a crib] taught me more about [leadership|negotiation|resilience|customer focus] than any degree. [Let that sink in.|Here are seven lessons.|Agree?]"
  - "Ingrid Vasko | We are hiring [a night dispatcher|two buyers|a yard supervisor|a data person who likes forklifts]. [The salary is in the ad, as it should be.|No cover letter, please, I will not read it.|Good team, bad coffee.]"
  - "Supply Chain Weekly | [Why nobody can find a pallet|The return of the regional warehouse|What a late truck really costs|Inside the last fax machine in freight|The trouble with free returns]: [a long read|our reporter rode along|readers respond|five managers speak frankly]."

bulk_mail:
  - "news@citylibrary.example | This week at your branch | [The seed exchange|Chess for beginners|A talk on local bats|The repair table|Tax help] is on in the meeting room. [The elevator is working again.|The book sale has been extended, as nobody came.|Please stop reshelving things yourselves. We know you mean well.]"
  - "deals@petpantry.example | Something for {dog} | [Raincoats|Squeaky vegetables|Orthopedic beds|Puzzle feeders|Travel bowls] are [a third off|two for one|on clearance] until the weekend. [Dogs are welcome to come and choose.|Accidents in the store are on us.]"
  - "digest@eastside.example | Neighborhood digest | [Did anyone else hear that bang?|Free sofa, lightly clawed.|Whose chicken is this?|Seeking a teenager to mow.|Lost: one drone, in your tree.] [Forty-one replies.|The moderators have closed this thread.|Update: resolved, with apologies.] [Also, the bins go out a day late.|Also, the bridge vote was put off again.|Also, someone is leaving painted rocks.]"
  - "alumni@stateu.example | News from campus | [The dorm you lived in has been condemned|A professor you feared has retired|The marching band has a new hat|The library now has a smoothie bar]. [Would you consider a gift?|Your class is behind the class below it in giving.|Reunion details will follow.]"
  - "tickets@rialto.example | Coming to the Rialto | [A hypnotist|A silent film with live organ|Two members of a band you liked|An evening of competitive storytelling|The youth ballet] comes to our stage next month. [Balcony seats remain.|Some views are blocked by a pillar, and priced to match.]"
  - "usage@citypower.example | Your home energy report | You used [a little more|slightly less|rather more] power than your efficient neighbors, [whoever they are|who may be away]. [Try washing in cold water.|Unplug chargers that are not in use.|A clean dryer vent saves more than you would think.]"

questions:
  - What's a polite way to leave a group chat? | Mute it first and see if you miss it. If not, say that you are cutting down on notifications, wish them well, and go.
  - Why do I wake up two minutes before my alarm? | With a steady schedule, your body starts raising cortisol ahead of the usual time. It is a sign of regular sleep, annoying as it feels.
  - Explain escrow like I'm tired. | Someone neutral holds the money until both sides have done what they promised.
  - Is it bad to microwave the same coffee three times? | It is safe, and only gets more bitter. A lidded mug would end the cycle.
  - How do I remember names at a party? | Say the name back at once, and use it again when you part. Most forgetting is really not hearing it in the first place.
  - What's the difference between a yam and a sweet potato? | In an American store, nothing. True yams are starchy, bark-skinned and rarely sold there.
  - Give me a five-minute way to make the house look clean. | Clear one table, shut every door, put the shoes in a row and turn on lamps in place of the ceiling light.
  - Why is my bread dense? | Most often it has not risen long enough. Go by the dough doubling, not by the clock.
  - How do I stop saying sorry in every email? | Swap it for thanks. "Thanks for waiting" covers nearly everything that "sorry for the delay" did.
  - Do fish get thirsty? | Not as we do. Saltwater fish drink constantly, and freshwater fish hardly at all.
  - What should I ask an eight-year-old other than how school was? | Ask who got in trouble today, or what the worst rule is. You will get a full report.
  - My phone storage is full and I have deleted everything. | Look in the recently deleted folder, then at videos saved by your chat apps. One of those is nearly always it.
  - Is it too late to answer a text from five weeks ago? | No. Skip the long apology, answer the question, and ask one back.
  - How can I tell if an egg is still good? | Put it in water. If it lies flat it is fresh, if it stands up use it soon, and if it floats throw it out.
  - Why do onions make me cry some days and not others? | Older onions and blunter knives release more of the irritant. Chilling them for a few minutes helps.
  - What do I say when someone shows me an ugly baby? | "Look at those hands" has never failed anyone.
  - How long can I ignore a check engine light? | If it is steady and the car feels normal, get the code read within the week. If it flashes, stop driving.
  - Help me name a spreadsheet so I can find it again. | Start with the date, year first, then what you would type when searching for it in a panic. Never use the word final.
  - Why does time go faster as I get older? | Fewer firsts. Routine weeks leave little to remember, so they shrink when you look back.
  - How do I get a ring off a swollen finger? | Hold the hand up in cold water for a few minutes, then use dish soap and twist. If the finger turns blue or numb, get it cut off promptly. The ring, that is.
  - Can I plant the garlic that sprouted in my cupboard? | Yes, pointy end up. You may get only greens, but they are good in eggs.
  - What is a good excuse for not going to something? | "I can't make it, but thank you for asking" is complete. Reasons invite solutions.
  - Why does my towel smell after one use? | Detergent has built up in it. Wash it hot with vinegar and no soap, and hang it spread out.
  - Settle an argument. Is a hot dog a sandwich? | For New York sales tax, yes. For the purposes of staying together, whichever your partner said.

spanish:
  - How do I say the truck is running late? | El camión viene con retraso. To soften it, add "un poco".
  - Is it "estoy aburrido" or "soy aburrido"? | Estoy means that you are bored. Soy means that you are boring. Choose with care.
  - Ayer yo iba al mercado y compré pan. Right? | Nearly. It happened once and it is over, so "fui al mercado".
  - What's the word for a pallet? | In Mexico, una tarima. In Spain you will hear palé.
  - Quiz me on por and para. | Gracias ___ tu ayuda. Este paquete es ___ ti. The first is por, and the second para.
  - How do I ask someone to speak more slowly? | ¿Podría hablar más despacio, por favor? You will use this one a great deal.
  - Why is it el agua if water is feminine? | Only to keep two stressed a sounds apart. It is still "el agua fría".
  - I said "estoy embarazada" to mean embarrassed. | You announced a pregnancy. You wanted "me da vergüenza".
  - Tengo un perro que come todo. | Muy bien. "Que se lo come todo" sounds more natural, and more despairing.
  - How do I sign off a work email? | Saludos is safe. Quedo pendiente tells them that you are waiting for an answer.
  - When do I really need the subjunctive? | Start with wishes and requests. Espero que llegue hoy. The rest can wait.
  - What does ahorita mean, exactly? | Anything from this second to never. Ask for a time.
  - How do I say that the invoice doesn't match the order? | La factura no coincide con el pedido.
  - Me gusta los tacos. | Me gustan. The tacos are doing the pleasing, and there are several.
  - Give me some small talk for a phone call. | ¿Qué tal el clima por allá? Then agree with whatever they say.
  - Saber or conocer for knowing a city? | Conocer, as with people. Saber is for facts and for how to do things.
  - I can't roll my r. | Say "butter" fast, in an American accent. That tap is the single r, and the roll is several of them.
  - How do I say I'll check and get back to you? | Lo reviso y le aviso. It even rhymes.
  - Is "actualmente" actually? | No, it means currently. You want "en realidad".
  - Hace tres años que trabajo aquí. | Perfecto. You could also say "llevo tres años trabajando aquí".
  - Tú or usted with a driver I talk to every week? | Begin with usted and follow their lead. They will tell you when to drop it.
  - Teach me one saying. | Más vale tarde que nunca. Better late than never, which should be useful in freight.
  - How do I give a phone number? | In pairs, usually. Practice the sixties and seventies, which sound alike on a bad line.
  - What is the difference between traer and llevar? | Traer brings it to where you are. Llevar takes it somewhere else.
  - Mi madre es muy sensible. I mean she has good sense. | Then she is sensata. Sensible means that she cries at commercials.
  - How do I apologize for a mistake that was ours? | Fue un error nuestro, una disculpa. Then say what you will do about it.
  - Give me a tongue twister. | Tres tristes tigres tragaban trigo en un trigal. Slowly first.
  - How do I say the dock closes at four? | El andén cierra a las cuatro. Repeat as needed, in any language.
  - How do I ask for a tracking number? | ¿Me pasa el número de guía, por favor? In Mexico the waybill is la guía.
  - Estoy caliente, because the office is hot. | Please say "tengo calor". What you said would go to HR.
  - Is "éxito" the exit? | It is success. The exit is la salida, though some days they feel the same.
  - How do I say the box arrived crushed? | La caja llegó aplastada. Attach a photo and you will need no more words.
  - Muy or mucho? | Muy goes with adjectives, and mucho with nouns and verbs. Muy cansado, mucho trabajo.
  - What do I say when I pick up the phone? | In Mexico, "¿Bueno?" It is not a review of the call.
  - Yo sabo la respuesta. | Yo sé. Every child makes that one, so you are on schedule.
  - How do I ask them to spell a name? | ¿Cómo se escribe? Then listen hard for be and ve, which sound the same.
  - Is it el problema or la problema? | El problema. Also el sistema, el tema and el día.
  - How do I say I forgot? | Se me olvidó. The thing forgot itself at you, and nobody is to blame.
  - What's the word for a forklift? | Un montacargas. It stays the same in the plural.
  - Pedir or preguntar? | Pedir asks for a thing, and preguntar asks a question.
  - I told someone "estoy constipado" and they offered me a tissue. | That was the right response. It means that you have a cold.
  - How do I say we're out of stock? | Está agotado. It also means exhausted, so you can use it twice.
  - Why do people say "mande"? | In Mexico it is the polite way to say that they did not catch that.
  - La gente son amables. | La gente es amable. However many there are, they count as one.
  - How do I say it's stuck in customs? | Está detenido en la aduana. A sigh is customary.
  - Is a librería a library? | It is a bookstore, and they will want paying. The library is la biblioteca.
  - How do I thank someone who has really saved me? | Te debo una. I owe you one.
  - What is the difference between tan and tanto? | Tan goes before an adjective, and tanto before a noun. Tan lento, tanto papeleo.
  - How do I say half a ton? | Media tonelada, with no "una". Check whose ton they mean.
  - Soy treinta minutos tarde. | Llego treinta minutos tarde. Lateness is something that you do, and not who you are.
  - How do I tell my dog to sit? | Siéntate. Expect the same results as in English.
  - What does "ni modo" mean? | Oh well, nothing to be done. It closes most conversations about weather.
  - Is "asistir" to assist? | It is to attend. To help is ayudar, and you can do one without the other.
  - How do I say I have just sent it? | Acabo de enviarlo. Then send it.
  - Does the accent in "papá" matter? | With it, he is your father. Without it, a potato or the Pope.
  - How do I get off the phone politely? | Bueno, no le quito más tiempo. It makes leaving sound like a favor.

went_well:
  - Cleared the carrier disputes.
  - Inbox under fifty for one afternoon.
  - Forecast was off, but in an interesting way.
  - Said no to a meeting and nothing happened.
  - Lost two days to the Dayton account.
  - "{junior} ran the daily call alone and it was shorter."
  - Found the error, which was mine.
  - Quiet week, suspiciously.
  - Three late loads, all weather.
  - Finally wrote down how the rate sheet works.
  - Too much firefighting.
  - Good talk with dispatch.
  - The new report got read by someone.

next_week:
  - Next, chase the Toledo contract.
  - Must start the budget before it starts me.
  - Block two mornings for real work.
  - Ask {colleague} before rebuilding anything.
  - Leave on time twice.
  - Visit the warehouse instead of emailing it.
  - Stop promising things for Friday.
  - Tidy the shared drive, or at least my corner.
  - Thank the night shift.
  - Get the lane costs to finance.
  - One thing at a time.
