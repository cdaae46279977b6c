home:
  - |
    partner: do we own a plunger
    me: Why
    partner: no reason. do we own two
    ~ 0
    buy: Drain snake
    ~ 3
    review: Drain snake | 5 | It works. I will not describe what came out, but it had been there long enough to have rights.
  - |
    me>partner: What do you want for dinner
    partner: anything
    me: Lentils
    partner: not that
    ai: What can I make with half a cabbage, three eggs and some old rice? | Fried rice. Shred the cabbage and let it brown properly, push it aside to scramble the eggs, then add the rice with soy sauce and whatever is hot.
  - |
    partner: smoke alarm is chirping and i can't work out which one
    ~ 0
    partner: have taken the batteries out of all three. still chirping
    me: Check the drawer. There's an old one in the drawer
    partner: who keeps a live smoke alarm in a DRAWER
  - |
    me>partner: {dog} rolled in something at the park. I don't know what it was but it had been dead for some time
    partner: i'm working late
    me: You are not
    partner: i am now
    buy: Enzyme carpet cleaner
  - |
    partner: i've started the bookcase. step one says two people
    me: Wait for me
    ~ 0
    partner: finished. there are six screws left over and it leans like it's listening
    google: bookcase back panel on backwards can it be fixed
  - |
    me>partner: Have you seen my glasses
    partner: head
    me: No
    partner: fridge
    me: Why would they be
    me: Thank you
  - |
    partner: there's a mouse. we made eye contact. he seemed to be the one who lived here
    google: humane mouse trap how far away to release
    ~ 4
    me>partner: Released him by the railroad tracks with a cracker
    ~ 2
    partner: he's back. he's brought the cracker
  - |
    me>partner: I've put the bread starter in the oven with the light on. DO NOT PREHEAT
    ~ 0
    partner: so, a funny thing
    ai: Can a sourdough starter survive 400 degrees? | No. If any is left on the spoon or the old jar, though, feed that and it should be back in a week.
  - |
    partner: the streetlight outside the bedroom has been replaced with a small sun
    buy: Blackout curtains
    ~ 5
    review: Blackout curtains | 4 | So effective that we slept until eleven and missed a delivery. They smell like a new beach ball for the first week.
  - |
    note: Things in the freezer | Chili, from a year I cannot read. Two bananas being saved for bread. Eleven more bananas being saved for bread. Stock, or possibly apple juice. One bag of peas that is for injuries only.
    me>partner: We're eating the freezer this week. No new food until we see the back wall
  - |
    me>partner: Sorry I was short with you this morning. It wasn't about the dishwasher
    partner: i know. it was a bit about the dishwasher
    me: The bowls go on the bottom
    partner: i love you too
  - |
    partner: your package came. it's the size of a coffin
    me: It's a phone cable
    partner: confirmed. one cable and nine feet of paper. the dog has moved into the box
  - |
    me>partner: Training update: {dog} will now sit, stay and come, provided I'm holding cheese and nothing else is happening in the world
    ~ 2
    read: Calm Dog in Thirty Days | 3 | Sensible and kindly written. On day thirty my dog ate the dust jacket, but did so calmly.
  - |
    buy: Cast iron skillet, 10 inch
    ~ 4
    partner: i washed your new pan. gave it a good long soak
    me: Please tell me this is a bit
    google: how to reseason rusty cast iron
  - |
    partner: washing machine has walked to the middle of the room again
    me: Did it say what it wants
    ai: Why does my washing machine move across the floor when it spins? | Usually one foot is not touching. Rock it to find which, screw that foot down until it is firm, and avoid washing one heavy thing alone.
  - |
    me>partner: It's our anniversary next week and I'm telling you so that we can both pretend we remembered
    partner: i have had a reservation for a month
    me: Oh no. You've become the good one
    ~ 7
    card: The Glass Onion | 118.40 | dining
  - |
    partner: power's out on the whole block
    me: Don't open the fridge
    partner: i have opened it to see if the light was off
    ~ 0
    partner: back on. every clock in the house is blinking at me like i did it
  - |
    me>partner: I'm taking three bags to the thrift store. Speak now
    partner: not the green sweater
    me: It has no elbows
    partner: that's where it breathes
  - |
    read: Beans All Week | 4 | I doubted that there were seven ways to feel about a bean, and I was wrong. The author's idea of twenty minutes is an hour.
    partner: is it beans again
    me: It's a different bean
  - |
    partner: dog has learned to open the bathroom door
    me: Inward or outward
    partner: inward. while i was in the bath. just stood there and then left it open
  - |
    partner: the self checkout asked if i wanted to round up for charity and i panicked and bought a second bag
    me: How does that follow
    partner: it doesn't. that's what panic is
  - |
    me>partner: There's a spider in the bath the size of a coaster
    partner: glass and a postcard
    me: It's bigger than the glass
    partner: then it's his bath. we can wash at the sink like pioneers
  - |
    partner: i had a dream you sold the dog and i'm still a bit cross with you
    me: What did I get
    partner: that is exactly what you said in the dream
  - |
    me>partner: I've been on hold with the insurance for fifty minutes. I know the flute part now
    ~ 0
    me>partner: A person answered and I was so surprised that I hung up
    partner: i'll start dinner. and a fund for your defense
  - |
    partner: paint samples are on the hall wall. we have oatmeal, linen, bone and "whisper"
    me: Those are the same color
    partner: come home and say that to whisper's face
    ~ 3
    card: Main Street Hardware | 44.90 | shopping
    me>partner: I bought bone. Or linen. The man didn't know either
  - |
    note: For whoever has the dog | One cup at seven and one at six, whatever you are told. The red leash is for walks and the blue one is for show. Do not say the word bath, or spell it. Allowed on the sofa if you did not see it happen.
    partner: you left out that thunder is your fault and you have to apologize for it
  - |
    me>partner: My phone has made a slideshow called "Together through the years" and it's eleven pictures of the gas meter
    partner: we did have some good readings
  - |
    partner: i've got the cold that's going round. don't come near me. but do bring things near me
    me: Soup, lozenges, the soft tissues?
    partner: and a magazine about boats. i don't know why. it's what the body wants
    card: Corner Pharmacy | 19.45 | shopping
  - |
    me>partner: The fern has a new leaf!!
    partner: that's the plastic one
    me: Then what have I been watering
    partner: the shelf, mostly. i didn't want to take it away from you
  - |
    partner: found the remote
    me: Where?
    partner: i'd rather not say. i've washed it. the dog and i have agreed to move forward
  - |
    sent: returns@comfortloft.example | Mattress trial | We are on night ninety-eight of the hundred-night trial. One of us loves it and the other has been sleeping on the couch since night six. Is there a way to return half?
    ~ 2
    mail: returns@comfortloft.example | Re: Mattress trial | You are not the first to ask. We will send a firm topper for one side at no charge, and wish you both the best.
family:
  - |
    mom: Call me when you get a moment.
    me: What's happened? Are you all right?? I'm stepping out of a meeting
    mom: I could not remember the name of the actor with the eyebrows. It has come to me now.
  - |
    sibling: Do you remember the name of our first goldfish? It's my bank security question
    me: Admiral
    sibling: Locked out. It says no
    me: You always called him Steve. It was very disrespectful
  - |
    mom>family: I am having the cataract done next week. It is nothing. I do not want a fuss.
    sibling: I'm driving you
    me: I'll order food for after
    mom: This is a fuss.
    ~ 8
    mom>family: All done and I can see beautifully. Why did nobody tell me about the state of my ceilings?
  - |
    sibling: {kid} has to interview someone with a job. I said you. Question one is "what do you actually do"
    me: I make sure trucks are in the right place
    sibling: Question two is "don't they have drivers for that"
  - |
    me>mom: How long do you do your pot roast for?
    mom: Until it is done.
    me: At what temperature?
    mom: The usual one. You have watched me a hundred times.
    google: pot roast time per pound
  - |
    sibling>family: {kid} scored a goal!!! Wrong net but the technique was lovely
    mom: A goal is a goal. I shall send five dollars.
    me: Mom, you're creating an incentive
  - |
    mom: It would have been your father's birthday today. I had a doughnut for him.
    me: I was just thinking about him. I caught myself telling a cashier the joke about the receipt
    mom: It was never a good joke.
    me: No. She didn't laugh either. It was perfect
  - |
    sibling: I'm going to say something and you can't tell Mom. I got a tattoo
    me: You're forty-one
    sibling: PROMISE
    ~ 3
    mom: Has {sibling} hurt an ankle? There is a bandage and a shifty look.
  - |
    mom>family: I have found a box of your school things. Does anyone want a clay object, or shall I keep it with the others?
    sibling: What's it of
    mom: It says "horse" underneath, but in the teacher's writing, with a question mark.
  - |
    sibling: Lice. We have lice. You were here on the weekend. I'm so sorry
    me: I have never been so itchy as in the four seconds since reading that
    google: how to check your own head for lice
    ~ 1
    me>sibling: All clear. {partner} went through my hair like a chimp, it was quite bonding
  - |
    mom: The television is talking. It describes everything that people do. "She crosses to the window."
    me: You've turned on audio description. Press the button with the speech bubble
    mom: I have decided I like it. It is like watching with your aunt.
  - |
    me>sibling: Are we OK? You went quiet after I said that about the school
    sibling: I was annoyed for a day. You don't get a vote, but you weren't wrong
    me: I could have picked a better moment than the birthday cake
    sibling: You really could!!
  - |
    sibling>family: School play tickets! {kid} is Second Cloud
    mom: What was wrong with First Cloud?
    sibling: Politics
    ~ 9
    checkin: Lincoln Elementary | Second Cloud waved at us throughout the storm.
  - |
    mom: I am making a will, do not be alarmed. Do you want the piano or the argument about the piano?
    me: Give it to {sibling}. I'd like the yellow mixing bowl
    mom: That is what {sibling} said about you and the bowl.
  - |
    sibling: {kid} asked why you and {partner} have a dog instead of a cousin
    me: What did you say
    sibling: That the dog was on sale
  - |
    mom>family: I walked two miles today with the mall group. We were overtaken by a man with an oxygen tank.
    sibling: Go Mom!!
    me: Draft behind him next time
  - |
    mom: I have been to the new supermarket and there is a robot that goes up and down looking for spills. I said excuse me to it.
    me: That's just good manners
    mom: It did not say it back. I have told the manager.
  - |
    sibling: {kid} wants to know what you were like as a child
    me: Say I was a delight
    sibling: I said you labeled your crayons and once called a family meeting
    me: And did the crayons go missing after that meeting? They did not
  - |
    mom>family: Who has my good scissors?
    sibling: I live forty miles away
    me: I haven't been there in two months
    mom: Neither of those is a no.
    ~ 1
    mom>family: They were in the wrapping paper. I am not apologizing, as you have both had them before.
  - |
    sibling: At urgent care. {kid} put a bead up one nostril to see if it would come out the other
    me: Did it?
    sibling: WHOSE SIDE ARE YOU ON
    ~ 0
    sibling: Bead's out. {kid} asked to keep it. Two hundred dollars, so it's the nicest jewelry we own
  - |
    me>mom: I made your lemon cake and it sank in the middle
    mom: Did you open the oven to look?
    me: Only a few times
    mom: You were the same with the hamster. Fill the hole with berries and say that it is French.
  - |
    sibling: I've started doing Dad's noise when I get out of a chair
    me: The "hup" or the long one
    sibling: Both!! In order!!
    me: I said "they don't make it easy, do they" to a parking meter yesterday. He's with us always
  - |
    mom: Lorraine and I are thinking of a river cruise. It is mostly widows and there is a lecture on locks.
    me: Go! You've been talking about the Danube since I was ten
    mom: This is the Ohio. But one has to start somewhere.
  - |
    sibling>family: Parent teacher conference. {kid} is "a natural leader"
    mom: That is what they said about you, and it meant bossy.
    sibling: It still does, she did the eyebrows
friends:
  - |
    pal: hypothetically how long can a car drive with the little oil can light on
    me: How long has it been on
    pal: hypothetically since my birthday
    me: Pull over. Hypothetically right now
  - |
    friend: I have a second date tonight and I need you to call at nine with an emergency, in case.
    me: Flood or relative?
    ~ 1
    friend: Thank you for the flood. I didn't need it, as it turned out. We talked until they stacked the chairs.
    me: I gave that flood everything
  - |
    pal>gang: who wants to help me move a piano
    partner: you don't play the piano
    pal: it was free
    friend: There's a reason they are always free.
    ~ 3
    pal>gang: who wants a piano
  - |
    friend: I didn't get the job. They went with someone internal, after five interviews and a presentation.
    me: Oh, I'm sorry. That's a rotten way to treat a person. Want company or want to be left alone?
    friend: Company, but no advice.
    me: Coming with chips and no opinions
  - |
    me>gang: Board games at ours? I promise not the one with the sheep
    pal: i still think about that wheat trade
    friend: It was legal.
    pal: so were a lot of things in history
  - |
    pal: i've cut my own hair
    me: How is it
    pal: from the front it's a haircut
    ~ 1
    pal: the barber called a second barber over to look
  - |
    friend: Can I read you a sentence from my landlord's email and you tell me if it's a threat?
    me: Go
    friend: "We look forward to revisiting the cat."
    me: That's a threat
  - |
    pal>gang: i've been selected for jury duty. the system works
    friend: God help the accused.
    ~ 6
    pal>gang: dismissed in ten minutes. apparently you can't say "ooh" when they read the charge
  - |
    me>friend: Do you ever feel like everyone else got a manual
    friend: Constantly. Then I watch someone I admire try to fold a fitted sheet.
    me: That helps more than it should
  - |
    pal: what's your shoe size and do you have plans in the next hour
    me: No to whatever this is
    pal: bowling league is one short
    ~ 0
    checkin: Starlite Lanes | Scored 61. Have been asked not to feel obliged next time.
  - |
    friend>gang: I'm turning forty next month and I want no surprise party. I am saying this in writing.
    pal: understood. wink
    friend: Don't type wink.
    me>pal: I think that was sincere
    pal: i have already paid for the mariachi
  - |
    pal: lend me twenty bucks till friday
    me: You owe me twenty from last time
    pal: so it'll be easy to remember
    ~ 4
    income: Transfer from {pal} | 40.00
    me>pal: I'm framing this
  - |
    friend: I'm returning your casserole dish. I have had it for two years, and I've come to think of it as a lodger.
    me: That's not mine. Mine is blue
    friend: Then I have wronged someone else as well.
  - |
    pal>gang: escape room was a success
    friend: We were let out because another group had booked it.
    partner: we did escape the room in the sense that we're no longer in it
    card: Lock and Key Escape Rooms | 32.00 | entertainment
  - |
    me>pal: You were in my dream. You were my dentist and you kept saying "that's not mine"
    pal: was i good
    me: You were cheap
  - |
    friend: The biopsy came back and it's nothing. I hadn't told you there was a biopsy. I'm telling you both things at once.
    me: I'm so glad, and I am going to shout at you later
    friend: That seems fair. Bring cake to the shouting.
  - |
    friend: I've joined a silent reading group. We meet, we say nothing for an hour, we leave. I've never felt so understood.
    me: Can I come?
    friend: You'd whisper.
    me: I would whisper
  - |
    pal: what's the etiquette if you wave back at someone who wasn't waving at you
    me: Keep the hand going and hail a cab
    pal: did that. i'm now in a cab. where should i go
  - |
    me>gang: Whoever left a retainer, a tambourine and half a lime at ours, they're in a bag by the door
    friend: The lime is mine.
    pal: i can explain one of the other two
  - |
    friend: My mother has moved in for three weeks while her floors are done. She has alphabetized my spices and my faults.
    me: Our couch is yours if you need it
    ~ 5
    friend: She made my childhood soup last night without being asked, and I had to go and stand in the hall. Ignore my earlier message.
  - |
    pal: started a business. it's like a food truck but for sharpening knives
    me: That's actually a good idea
    pal: why did you say actually
    ~ 12
    pal: turns out people don't like it when a van pulls up slowly and a man asks if they have knives
  - |
    me>friend: Can you be my reference for a thing? You just have to say that I'm reliable
    friend: Gladly. When is it due?
    me: Yesterday
  - |
    pal>gang: karaoke review. {friend} did nine minutes of a sea shanty with no screen
    friend: It has a lot of verses. People should know what happened to the ship.
    partner: i'm still thinking about the cabin boy
  - |
    pal: hey. nothing funny. just having a low week and thought i should tell someone
    me: I'm really glad you did. Want to come and walk the dog with me? No talking required
    pal: yeah. can i hold the leash
    me: You can even hold the bag
neighbors:
  - |
    neighbor: A parcel for you has been left with me. It is ticking, but I expect that is a clock.
    me: It's a kitchen timer! I'll come by after work
    neighbor: No hurry. It has rung once and I took my pills.
  - |
    neighbor: Duchess has not come home since yesterday. She is gray and will not answer to anything.
    me: We'll check our shed and the alley right now
    ~ 0
    me>neighbor: Found her. She's in our laundry basket and {dog} is waiting outside the room like a butler
  - |
    mail: notices@city.example | Street sweeping | Vehicles must be moved from the even side next week. Those left will be ticketed, and swept around.
    ~ 7
    card: City Parking Violations | 35.00 | transportation
    me>partner: I read the email. I want that on record. I read it and I thought we were odd
  - |
    neighbor: Would you have a moment to look at my telephone? It has begun showing me the weather in Cupertino.
    me: I'll pop over. How is it there?
    neighbor: Relentlessly fine.
  - |
    mail: holds@citylibrary.example | Overdue notice | The Renter's Toolbox is now three weeks late. Another reader is waiting for it, possibly in a puddle.
    read: The Renter's Toolbox | 4 | Taught me to fix a running toilet and to patch a hole so that no landlord would know. The chapter on ladders is needlessly frightening.
  - |
    neighbor: I have made too much marmalade again. I say this every year as though it were an accident.
    me: We'll trade you a loaf for a jar. It's a bit dense
    neighbor: So was my husband, and I was very fond of him.
  - |
    mail: council@city.example | Hearing on the crosswalk | Residents may speak for two minutes each on the proposed crossing by the school. Please do not bring props.
    ~ 8
    me>partner: I spoke! My voice did a thing but I got to the end. A man brought props
    partner: proud of you. what props
    me: A child-sized cutout and a remote control truck
  - |
    me>neighbor: Sorry about the barking earlier. There was a plastic bag in the tree
    neighbor: I saw it too and felt much the same.
  - |
    mail: frontdesk@smiledental.example | It has been a while | Our records show that your six-month cleaning was due fourteen months ago. We are not angry.
    ~ 10
    me>partner: No cavities. She asked if I floss and we both let the question hang there
    card: Smile Dental | 40.00 | other
  - |
    mail: alerts@chasemail.example | Did you make this purchase? | We declined a charge of $612 at a jet ski dealer in Nevada. If this was not you, your card will be replaced.
    me>partner: Someone out there is living my best life
    ~ 4
    note: Places that have the old card | Dentist, the parking app, the thing that sends the dog's flea pills. I will learn of the others one angry email at a time.
  - |
    neighbor: There is a young man going door to door about solar panels. I have kept him forty minutes, so you should have time to draw your curtains.
    me: You're a true friend
    neighbor: He has had two slices of cake and is telling me about his father.
  - |
    mail: lostproperty@city.example | We may have your umbrella | You described it as black. We have two hundred and six that match. You are welcome to come and choose one that you feel is yours.
    me>partner: Went to claim my umbrella and came home with a much better one. I feel like a criminal. A dry criminal
  - |
    neighbor: I am to have a small procedure and they insist that somebody collect me, as though I were dry cleaning. Might I give your name?
    me: Of course. I'll bring a cushion
    ~ 6
    neighbor: Thank you for yesterday. I am told that I sang. I should be grateful if that went no further.
  - |
    me>neighbor: Is that your sprinkler going, or has something burst?
    neighbor: It is a device for discouraging the raccoon. So far it has discouraged the mailman.
    ~ 2
    neighbor: The raccoon now brings his family to it on warm evenings.
  - |
    mail: donors@bloodcenter.example | Your donation was used | The pint that you gave last month went to a patient at the county hospital this morning. We thought you would like to know.
    me>partner: My blood has a job! It's doing better than I am
    partner: you fainted at the juice table
    me: For a good cause
work:
  - |
    junior>desk: I just replied-all to the entire company with "thanks, you too"
    colleague: To the message about the parking lot being resurfaced.
    me: Say nothing. In an hour someone will reply-all asking people not to reply-all, and then it's their problem
  - |
    colleague: A truck of ours is in Springfield.
    me: Good, it's meant to be
    colleague: Ask me which Springfield.
    google: distance Springfield Missouri to Springfield Massachusetts
  - |
    mail: security@{office} | You clicked on a test | The message offering free pizza was a simulated attack. You have been enrolled in a short course.
    me>desk: In my defense it had a picture of the pizza
    colleague: See you at the course.
  - |
    junior: Could you look at my slides before I show anyone real?
    me: Flattered. Send them
    ~ 0
    me>junior: They're good. Put the last slide first, and cut the one that says "Agenda" and the one that says "Questions?"
    junior: That leaves three
    me: They'll love you
  - |
    colleague>desk: Someone has taken my yogurt. It had my name on it. It had a date and a short warning.
    junior: Was it peach
    colleague: I never said it was peach.
  - |
    ai: Write a polite way to say that I already answered this in my last email. | "Copying the details here so that they are easy to find." It does the same job, and leaves no fingerprints.
    sent: orders@ridgewaymills.example | Re: Re: Re: Dock hours | Copying the details here so that they are easy to find. The dock closes at four, and drivers who come at five will find it closed, as it closes at four.
  - |
    me>colleague: The spreadsheet that runs the whole Midwest has a tab called "do not delete (Gary)". Who is Gary
    colleague: Gary left in 2016.
    me: What happens if I delete it
    colleague: That's how Gary left.
  - |
    junior>desk: I passed my certification!!!
    me: Well done! Never doubted it
    colleague: I doubted it, and I'm delighted to be wrong. There is a cake in the small kitchen with most of your name on it.
    linkedin: Very proud of my teammate {junior}, who passed a hard exam on the first try while also keeping forty trucks a day pointed the right way.
  - |
    colleague: Are you in this meeting? Your square has been smiling without moving for six minutes.
    me: My laptop crashed ages ago. I'm making toast
    colleague: You've just been praised for your attitude.
  - |
    mail: facilities@{office} | Fire drill results | We cleared the site in eleven minutes against a target of four. Going back for a coat is not permitted. Going back for a sandwich is not permitted either.
    colleague>desk: It was a very good sandwich.
  - |
    me>junior: The thing that went wrong with the Dayton order wasn't your fault. The template had the old zip code, and I made the template
    junior: I've been feeling sick about it all day
    me: I know. I've told them it was mine. Go home on time
  - |
    colleague>desk: The consultants have finished. For two hundred thousand dollars, we should "ship things closer to when people want them".
    junior: There's a diagram though
    me: It's a triangle. I'd have done a triangle for half
  - |
    sent: helpdesk@{office} | Keyboard | My E key has stopped working unless I hit it very hard. I have written this message at some personal cost.
    ~ 2
    mail: helpdesk@{office} | Ticket closed | We were unable to reproduce the problem, as your message contained many instances of the letter.
  - |
    junior>desk: What does "let's take this offline" mean? We were in a room
    colleague: It means it has died and there will be no funeral.
  - |
    me>partner: Inventory count tonight, I'll be late. We are off by one pallet of canned corn and nobody can leave until it's found
    ~ 0
    me>partner: We were sitting on it
  - |
    mail: people@{office} | Anonymous staff survey | Your answers cannot be traced to you. We notice that you have not yet completed it.
    me>colleague: Did you get the one that
    colleague: Yes. I've printed it for the wall.
  - |
    colleague>desk: Team building has been announced. We are to construct a bridge out of spaghetti, to learn about trust.
    junior: I did this in school! The trick is triangles
    ~ 3
    colleague>desk: I would like it minuted that our bridge held until finance leaned on it.
  - |
    junior: A driver just called me "chief". Is that good?
    me: Chief is good. Boss is neutral. If he calls you "my friend", something is on fire
    ~ 0
    junior: He called back and said my friend
  - |
    mail: it@{office} | Your password expires today | It must have fourteen characters, and must not resemble any of your last twenty-four passwords, your name, or a word.
    me>colleague: I've run out of things I can remember. I'm now just describing my keyboard
    colleague: Mine is a complaint about the policy. I get to type it six times a day.
  - |
    me>desk: The customer who screamed at me last week has sent a fruit basket
    junior: Aww! Is there a card?
    me: It says "Re: our discussion"
    colleague: Take the pineapple. You earned the pineapple.
  - |
    junior: Can I ask you something? How long before you stopped feeling like you'd be found out?
    me: I'll let you know
    junior: Oh no
    me: It gets quieter. And one day someone new asks you something and you just know the answer. Like now, sort of
  - |
    colleague: The printer on two has been fixed.
    me: Really?
    colleague: In the sense that a cat is fixed. It will not be producing anything further.
  - |
    me>colleague: I said "love you, bye" to a freight broker
    colleague: What did he say?
    me: He paused and took four percent off the rate
    colleague: Put it in the training manual.
  - |
    mail: people@{office} | Five years with us | Congratulations on your anniversary. Please choose a gift from the catalog: a clock, a different clock, or a cooler.
    me>partner: How do you feel about a cooler
    partner: is this what you gave your youth for
    me: It has a cup holder
