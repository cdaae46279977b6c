scenes:
  - |
    a: The new {food} place by the station is very good and has about four seats.
    b: Why would you tell everyone?
  - |
    b: Lunch train leaving in ten minutes, destination {food}.
    c: Wait for me, I'm in a meeting that's ending in spirit.
  - |
    c: My cat walked across the keyboard and closed a ticket. Reviewing her work, I think she was right.
  - |
    a: Buying team have left samples of {product} in the kitchen. They want honest feedback.
    b: I've been honest four times already.
  - |
    b: Looking for a book for a long flight. Nothing about productivity.
    a: Do you like slow novels where a family falls out over a house?
    b: Enormously.
    a: I'll bring you three.
  - |
    c: Five-a-side on {weekday} is one short. Ability is not required and would frankly stand out.
    a: Go on, then.
  - |
    a: I have grown one tomato this year. Counting the pots and the compost, it cost about as much as a bicycle.
    c: How was it?
    a: A bird got it.
  - |
    b: The coffee machine says "descale" in a way that's starting to feel personal.
  - |
    c: Settle an argument: is soup a drink?
    a: Depends on the container.
    b: Our catalogue has it under both, so officially yes.
  - |
    a: Train has been stopped outside the station for {dozens} minutes. I can see the office from here.
    b: Wave.
  - |
    b: Our quiz team came second from last, up one place. The trend is clear.
  - |
    c: Made bread at the weekend. It's going to make an excellent doorstop.
    a: Starter too cold, probably. Mine lives on top of the router.
  - |
    a: My kid asked what I do all day, and after I explained she said "so you type".
    c: Put her in charge.
  - |
    b: There's a dog in reception. This is not a drill.
    a: On my way.
    c: Name?
    b: Biscuit. He has a lanyard.
  - |
    c: Does anyone want a sofa? Free, comfortable, up three flights of stairs.
  - |
    a: I ordered from us last night and caught myself checking the network tab.
    b: I read the order id aloud to my partner and said "ooh, a round number".
  - |
    b: Started running again. The app described my pace as "walk".
    c: Still counts.
  - |
    c: Board games in {room} after work. We have one that takes twenty minutes and one that ends friendships.
    a: The second, please.
  - |
    a: Who's been watering the big plant by the printer?
    b: Me.
    c: Also me.
    a: It's plastic.
  - |
    b: Today's crossword has "deprecated" in it and I've never felt so prepared.
  - |
    c: Any tips for a weekend away that's reachable by train and has nothing to do?
    b: End of the coast line. One pub, one beach, no signal.
    c: Booked.
  - |
    a: I put {product} in a recipe that did not call for it and I think I've discovered something.
    b: Is it something good?
    a: It's something.
  - |
    b: My neighbour has found out where I work and now reports missing items to me over the fence.
  - |
    c: Cycled in through that rain. If anyone needs me I'll be standing under the hand dryer.
  - |
    a: What's everyone listening to while they work? I've worn out my one playlist.
    c: Film scores. Makes renaming variables feel momentous.
    b: A ten-hour recording of a ferry engine.
  - |
    b: Homemade brownies by the sink. The left tray has nuts, and the right tray has been near the left tray.
  - |
    c: Passed my driving test! Only took {few} goes.
    a: Congratulations! The vans await.
  - |
    a: Bought a mechanical keyboard. I'd like to apologise in advance to everyone within thirty feet.
    b: We heard.
  - |
    b: I've been learning Italian for a year and can now tell you with confidence that the horse is eating an apple.
  - |
    c: The sunset from the top-floor stairwell is ridiculous lately, if you're ever here late enough.
  - |
    a: Is it acceptable to microwave fish if it's our own-brand fish?
    b: No.
    c: No.
  - |
    b: Assembled a wardrobe last night and had {few} screws left over. Calling it an optimisation.
  - |
    c: I dreamt that I was stuck in a merge conflict. Both sides were me.
    a: Take a holiday.
  - |
    a: Charity bake sale raised more than last year, largely because of a bidding war over one lemon tart.
    b: And I'd do it again.
  - |
    b: Does anyone know a plumber who answers the phone?
    c: I have one, but you have to be introduced, like at court.
  - |
    c: Saw one of our vans on holiday, miles from anywhere, and felt absurdly proud. Then I wondered what it was doing there.
  - |
    a: I've been given a courgette the size of a small child. Recipes, please, in bulk.
    b: Fritters, soup, cake, and then leave the rest on a neighbour's step.
  - |
    b: Went to a pottery class and made what I'm calling a bowl.
  - |
    c: What's the correct number of pillows? I'm in a dispute at home.
    a: Two to sleep on and none that have to be removed first.
  - |
    a: There's a heron on the canal that stands in the same place every morning looking like it's waiting for a build.
  - |
    b: Anyone want a spare ticket for a comedy night on {weekday}? My friend has remembered that he doesn't like comedy.
    c: Yes please!
  - |
    c: I have now watched four videos on sharpening knives and sharpened no knives.
  - |
    a: The {food} van is back in the square. Queue is about {few} people, go now.
  - |
    b: My father has discovered voice notes. The latest is six minutes long, and five of them are his pocket.
  - |
    c: Book club has picked something with nine hundred pages. See you all next year.
    a: I'm going to read the first and last chapters and have strong opinions.
  - |
    a: Tried cold-water swimming. I can confirm that it's cold, and that I now can't stop telling people.
  - |
    b: Does anyone else rehearse their coffee order and then say something different?
    c: I once said "you too" to "oat or dairy".
  - |
    c: Our allotment has produced eleven radishes and a feud.
  - |
    a: Jigsaw in the kitchen is missing one piece, and I'm looking at all of you.
    b: Check under the toaster. That's where the last one was.
  - |
    b: I taught my grandmother to order from us. She now rings me to say what she's put in the basket.
  - |
    c: Moving flat this weekend. I own far more mugs than I have ever had guests.
    a: Need a hand? I have a car and no plans.
  - |
    a: Unpopular opinion: {product} is overrated.
    b: Reported to the buying team.
  - |
    b: The choir needs tenors. You don't have to read music, we mostly follow a man called Geoff.
  - |
    c: Found a shopping list in a second-hand book. It says "eggs, string, apologise".
    a: That's a whole novel.
  - |
    a: Camping was lovely, apart from the weather, the ground and the tent.
  - |
    b: I fixed my own bicycle and only had to take it to the shop once afterwards.
